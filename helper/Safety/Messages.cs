using System.Runtime.Serialization;

namespace DshComputer
{
    /// <summary>Each chord is the virtual keys of its modifiers, then that of its key.</summary>
    [DataContract]
    public sealed class ListenArgs
    {
        [DataMember] public int[] stop;
        [DataMember] public int[] resume;
    }

    [DataContract]
    public sealed class ConditionsArgs
    {
        [DataMember] public int[] windows;
    }

    [DataContract]
    public sealed class Conditions
    {
        [DataMember] public bool stopped;
        [DataMember(EmitDefaultValue = false)] public bool typing;
        [DataMember] public string desktop;
        [DataMember] public int integrity;
        [DataMember] public int[] windowIntegrity;
        [DataMember(EmitDefaultValue = false)] public string holder;
    }

    [DataContract]
    public sealed class TakeArgs
    {
        [DataMember] public string holder;
        [DataMember] public string notice;
    }

    [DataContract]
    public sealed class TakeResult
    {
        [DataMember(EmitDefaultValue = false)] public string holder;
        [DataMember(EmitDefaultValue = false)] public bool typing;
    }

    /// <summary>HandBack in src/helper/protocol.ts has the values.</summary>
    [DataContract]
    public sealed class LeaveArgs
    {
        [DataMember] public string holder;
        [DataMember(Name = "pointer")] public string cursor;
        [DataMember] public string foreground;
        [DataMember] public bool somethingOpen;
    }

    [DataContract]
    public sealed class LeaveResult
    {
        [DataMember(EmitDefaultValue = false)] public bool setAside;
    }

    [DataContract]
    public sealed class AwakeArgs
    {
        [DataMember] public string holder;
        [DataMember] public bool awake;
    }

    [DataContract]
    public sealed class AwakeResult
    {
        [DataMember] public bool wasAwake;
    }
}
