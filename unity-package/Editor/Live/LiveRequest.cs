#nullable enable
namespace Sharq.Core.Editor
{
    /// <summary>The <c>live.*</c> ops. Their <c>data</c> is a tree, which JsonUtility cannot represent.</summary>
    internal static class LiveRequest
    {
        /// <summary>Returns the <c>data</c> field of the reply, which is empty if Python is not ready.</summary>
        public static JsonNode SendData(string op, string? dataJson = null) =>
            Shim.SendRequest(new Request(op) { DataJson = dataJson }) is { } reply
                ? JsonNode.ParseText(reply.Json)["data"]
                : default;
    }
}
