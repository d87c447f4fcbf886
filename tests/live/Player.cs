using System;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using Sharq.Core;
using UnityDouble;

/// <summary>A development player. It prints its port, then its texts and its log after each message from the editor.</summary>
static class Player
{
    static void Main()
    {
        (Host.IsEditor, Host.IsPlaying, Host.IsDebugBuild) = (false, true, true);
        Host.InitializeOnLoad(typeof(SusComponent).Assembly);
        var hud = Stage.Mount<Hud>();
        hud.Ammo.Value = 9;
        var listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        Console.WriteLine(((IPEndPoint)listener.LocalEndpoint).Port);
        using var reader = new StreamReader(listener.AcceptTcpClient().GetStream());
        Link.Connect();
        while (reader.ReadLine()?.Split(' ') is string[] message)
        {
            Link.ToPlayer(new Guid(message[0]), Convert.FromBase64String(message[1]));
            Frames.Tick();
            Console.WriteLine(string.Join(" ", Logs.Take().Prepend(Tree.Texts(hud))));
        }
    }
}
