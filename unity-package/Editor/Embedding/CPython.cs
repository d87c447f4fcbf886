#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace UiBridge.Embedding
{
    /// <summary>
    /// The functions of CPython's C API that are called without pythonnet. pythonnet's initialization would use an
    /// inherited PYTHONHOME, decode a non-ASCII path incorrectly, and terminate the editor on any error.
    /// </summary>
    internal sealed unsafe class CPython
    {
        const int ResolveNow = 2, GlobalOnLinux = 0x100, GlobalOnMac = 8, LoadWithAlteredSearchPath = 8;

        readonly OSPlatform system = ProgramSearch.CurrentSystem;
        readonly List<IntPtr> allocatedStrings = new List<IntPtr>();
        readonly IntPtr library;

        /// <summary>Loads the library with its symbols global, so that extension modules can resolve them.</summary>
        public CPython(string path)
        {
            library = system == OSPlatform.Windows ? LoadLibraryExW(path, IntPtr.Zero, LoadWithAlteredSearchPath)
                : system == OSPlatform.OSX ? Mac.dlopen(AllocateUtf8(path), ResolveNow | GlobalOnMac)
                : Linux.dlopen(AllocateUtf8(path), ResolveNow | GlobalOnLinux);
            if (library != IntPtr.Zero) return;
            var cause = system == OSPlatform.Windows ? "Windows error " + Marshal.GetLastWin32Error()
                : "it may be built for another processor";
            throw new PythonException(path + " did not load: " + cause);
        }

        /// <summary>Starts the interpreter, isolated from the user's environment, and releases the GIL.</summary>
        public void InitializeInterpreter(Installation installation)
        {
            if (((delegate* unmanaged[Cdecl]<int>)FindSymbol("Py_IsInitialized"))() != 0)
                throw new PythonException("Another package has already started Python in the editor.");
            var setInt = (delegate* unmanaged[Cdecl]<IntPtr, IntPtr, long, int>)FindSymbol("PyInitConfig_SetInt");
            var setString = (delegate* unmanaged[Cdecl]<IntPtr, IntPtr, IntPtr, int>)FindSymbol("PyInitConfig_SetStr");
            var setList =
                (delegate* unmanaged[Cdecl]<IntPtr, IntPtr, IntPtr, IntPtr*, int>)FindSymbol("PyInitConfig_SetStrList");
            var config = ((delegate* unmanaged[Cdecl]<IntPtr>)FindSymbol("PyInitConfig_Create"))();
            try
            {
                CheckStatus(setInt(config, AllocateUtf8("utf8_mode"), 1));
                CheckStatus(setInt(config, AllocateUtf8("site_import"), 0));
                CheckStatus(setString(config, AllocateUtf8("home"), AllocateUtf8(installation.Home)));
                CheckStatus(setString(config, AllocateUtf8("executable"), AllocateUtf8(installation.Interpreter)));
                var paths = installation.ModulePaths.ConvertAll(AllocateUtf8).ToArray();
                fixed (IntPtr* first = paths)
                    CheckStatus(setList(config, AllocateUtf8("module_search_paths"), (IntPtr)paths.Length, first));
                CheckStatus(
                    ((delegate* unmanaged[Cdecl]<IntPtr, int>)FindSymbol("Py_InitializeFromInitConfig"))(config));
                ReleaseGil();
            }
            finally
            {
                ((delegate* unmanaged[Cdecl]<IntPtr, void>)FindSymbol("PyInitConfig_Free"))(config);
                allocatedStrings.ForEach(Marshal.FreeHGlobal);
                allocatedStrings.Clear();
            }

            void CheckStatus(int status)
            {
                if (status == 0) return;
                IntPtr message;
                ((delegate* unmanaged[Cdecl]<IntPtr, IntPtr*, int>)FindSymbol("PyInitConfig_GetError"))(
                    config, &message);
                throw new PythonException("Python did not initialise: " + Marshal.PtrToStringAnsi(message));
            }
        }

        /// <summary>
        /// Creates a persistent Python thread state. Otherwise each call creates one and measures the stack again.
        /// </summary>
        public void AttachThread()
        {
            ((delegate* unmanaged[Cdecl]<int>)FindSymbol("PyGILState_Ensure"))();
            ReleaseGil();
        }

        void ReleaseGil() => ((delegate* unmanaged[Cdecl]<IntPtr>)FindSymbol("PyEval_SaveThread"))();

        IntPtr FindSymbol(string name)
        {
            var address = system == OSPlatform.Windows ? GetProcAddress(library, name)
                : system == OSPlatform.OSX ? Mac.dlsym(library, name)
                : Linux.dlsym(library, name);
            return address != IntPtr.Zero ? address : throw new PythonException("Python's library lacks " + name + ".");
        }

        IntPtr AllocateUtf8(string text)
        {
            var bytes = Encoding.UTF8.GetBytes(text + "\0");
            var copy = Marshal.AllocHGlobal(bytes.Length);
            Marshal.Copy(bytes, 0, copy, bytes.Length);
            allocatedStrings.Add(copy);
            return copy;
        }

        [DllImport("kernel32", CharSet = CharSet.Unicode, SetLastError = true)]
        static extern IntPtr LoadLibraryExW(string path, IntPtr reserved, int flags);

        [DllImport("kernel32", CharSet = CharSet.Ansi, ExactSpelling = true)]
        static extern IntPtr GetProcAddress(IntPtr library, string name);

        static class Linux
        {
            [DllImport("libdl.so.2")] public static extern IntPtr dlopen(IntPtr path, int flags);
            [DllImport("libdl.so.2")] public static extern IntPtr dlsym(IntPtr library, string name);
        }

        static class Mac
        {
            [DllImport("/usr/lib/libSystem.dylib")] public static extern IntPtr dlopen(IntPtr path, int flags);
            [DllImport("/usr/lib/libSystem.dylib")] public static extern IntPtr dlsym(IntPtr library, string name);
        }
    }
}
