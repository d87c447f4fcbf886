using System;
using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public delegate void UnityAction<T0>(T0 arg0);
}

namespace UnityEngine.Networking.PlayerConnection
{
    public class MessageEventArgs
    {
        public int playerId;
        public byte[] data;
    }

    public partial class PlayerConnection : ScriptableObject
    {
        static PlayerConnection shared;
        readonly Dictionary<Guid, UnityAction<MessageEventArgs>> handlers = new Dictionary<Guid, UnityAction<MessageEventArgs>>();
        UnityAction<int> connected, disconnected;

        public static PlayerConnection instance => shared != null ? shared : shared = CreateInstance<PlayerConnection>();
        public bool isConnected { get; private set; }

        public void Register(Guid messageId, UnityAction<MessageEventArgs> callback) => handlers[messageId] = GetHandlers(messageId) + callback;
        public void Unregister(Guid messageId, UnityAction<MessageEventArgs> callback) => handlers[messageId] = GetHandlers(messageId) - callback;
        public void RegisterDisconnection(UnityAction<int> callback) => disconnected += callback;
        public void UnregisterConnection(UnityAction<int> callback) => connected -= callback;
        public void UnregisterDisconnection(UnityAction<int> callback) => disconnected -= callback;
        public void Send(Guid messageId, byte[] data) => TrySend(messageId, data);

        public void RegisterConnection(UnityAction<int> callback)
        {
            if (isConnected) callback(0);
            connected += callback;
        }

        public bool TrySend(Guid messageId, byte[] data)
        {
            GetHandlers(messageId);
            if (isConnected) UnityDouble.Link.SendToEditor(messageId, data);
            return isConnected;
        }

        internal void SetConnected(bool value)
        {
            isConnected = value;
            (value ? connected : disconnected)?.Invoke(0);
        }

        internal UnityAction<MessageEventArgs> GetHandlers(Guid messageId) => messageId == Guid.Empty
            ? throw new ArgumentException("A message id cannot be Guid.Empty.", nameof(messageId))
            : handlers.TryGetValue(messageId, out var found) ? found : null;
    }
}
