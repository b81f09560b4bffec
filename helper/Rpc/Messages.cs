using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class Empty
    {
    }

    [DataContract]
    public sealed class RequestHeader
    {
        [DataMember] public int id;
        [DataMember] public string method;
        [DataMember] public int timeoutMs;
        [DataMember] public int lane;
    }

    /// <summary>A line that answers no request.</summary>
    [DataContract]
    public sealed class Notice
    {
        [DataMember] public string notice;
    }

    [DataContract]
    public sealed class RequestBody<TArgs>
    {
        [DataMember] public TArgs args;
    }

    [DataContract]
    public sealed class Success<TResult>
    {
        [DataMember] public int id;
        [DataMember] public TResult result;
    }

    [DataContract]
    public sealed class Failure
    {
        [DataMember] public int id;
        [DataMember] public string code;
        [DataMember] public string message;
        [DataMember] public bool possiblySent;
        [DataMember(EmitDefaultValue = false)] public string progress;
        [DataMember(EmitDefaultValue = false)] public int hresult;
        [DataMember(EmitDefaultValue = false)] public int win32Error;
        [DataMember(EmitDefaultValue = false)] public int[] windows;
        [DataMember(EmitDefaultValue = false)] public int cover;
        [DataMember(EmitDefaultValue = false)] public bool moved;
        [DataMember(EmitDefaultValue = false)] public string stoppedBy;

        /// <summary>The process ends after this answer, so the next request needs a new one.</summary>
        [DataMember] public bool exiting;
    }
}
