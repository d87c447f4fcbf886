#nullable enable
using System;
using System.IO;
using System.Runtime.InteropServices;

// AppDomains are obsolete on CoreCLR, where this class is compiled but never used.
#pragma warning disable SYSLIB0024

namespace UiBridge.Embedding
{
    /// <summary>
    /// On Mono, pythonnet runs in a second AppDomain, which Unity never unloads. The editor's domain keeps only the
    /// address of a native entry point: a delegate cannot cross domains, and remoting would be slow after each reload.
    /// </summary>
    internal sealed unsafe class ResidentDomain
    {
        const string InstallationKey = "uibridge.installation";
        const string AddressKey = "uibridge.address", ErrorKey = "uibridge.error";

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate IntPtr EntryPoint(char* request, int length, int* failed);

        // Assigned in the resident domain only, before the address of the entry point is published.
        static EntryPoint? entryPoint;
        static Func<string, string>? handle;
        static CPython? python;
        [ThreadStatic] static bool isThreadAttached;

        /// <summary>Runs inside the new domain. Only strings are passed out of it.</summary>
        public ResidentDomain()
        {
            var domain = AppDomain.CurrentDomain;
            try
            {
                var installation = new Installation((string)domain.GetData(InstallationKey)!);
                handle = EmbeddedPython.LoadInterpreter(installation);
                python = new CPython(installation.Library);
                entryPoint = HandleRequest;
                domain.SetData(AddressKey, Marshal.GetFunctionPointerForDelegate(entryPoint).ToInt64().ToString());
            }
            catch (Exception error)
            {
                domain.SetData(ErrorKey, error.GetBaseException().Message);
            }
        }

        /// <summary>Creates the domain, starts Python in it, and returns the entry point's address.</summary>
        public static string CreateResidentDomain(Installation installation, string cacheDirectory)
        {
            // The domain locks its assembly permanently, and Unity must be able to rebuild the original.
            var assemblyCopyPath = Path.Combine(cacheDirectory, "Resident.dll");
            File.Delete(assemblyCopyPath);
            File.Copy(typeof(ResidentDomain).Assembly.Location, assemblyCopyPath);
            var domain = AppDomain.CreateDomain("uibridge");
            domain.SetData(InstallationKey, installation.Text);
            // .NET Standard hides this method, though Mono has it.
            typeof(AppDomain).GetMethod("CreateInstanceFrom", new[] { typeof(string), typeof(string) })!
                .Invoke(domain, new object?[] { assemblyCopyPath, typeof(ResidentDomain).FullName });
            return (string?)domain.GetData(AddressKey) ?? throw new PythonException((string)domain.GetData(ErrorKey)!);
        }

        public static Func<string, string> CreateHandler(string address)
        {
            var pointer = new IntPtr(long.Parse(address));
            return request => CallEntryPoint(pointer, request);
        }

        static string CallEntryPoint(IntPtr pointer, string request)
        {
            var failed = 0;
            IntPtr reply;
            fixed (char* text = request)
                reply = ((delegate* unmanaged[Cdecl]<char*, int, int*, IntPtr>)pointer)(text, request.Length, &failed);
            var result = Marshal.PtrToStringUni(reply)!;
            Marshal.FreeHGlobal(reply);
            return failed == 0 ? result : throw new PythonException(result);
        }

        static IntPtr HandleRequest(char* request, int length, int* failed)
        {
            try
            {
                if (!isThreadAttached) python!.AttachThread();
                isThreadAttached = true;
                return Marshal.StringToHGlobalUni(handle!(new string(request, 0, length)));
            }
            catch (Exception error)
            {
                // An exception must not unwind through native frames into another domain.
                *failed = 1;
                return Marshal.StringToHGlobalUni("Python failed: " + error.Message);
            }
        }
    }
}
