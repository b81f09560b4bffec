using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class UserState
    {
        [DataMember] public uint sequence;
        [DataMember] public bool hasImage;
        [DataMember] public bool stopped;
    }

    [DataContract]
    public sealed class ClipboardPicture
    {
        [DataMember] public uint sequence;
        [DataMember(EmitDefaultValue = false)] public string base64;
    }

    [DataContract]
    public sealed class SnipOpening
    {
        [DataMember] public bool opened;
    }

    [DataContract]
    public sealed class SnipState
    {
        [DataMember] public bool showing;
        [DataMember] public bool copied;
    }

    [DataContract]
    public sealed class ConfirmationArgs
    {
        [DataMember] public string title;
        [DataMember] public string text;
        [DataMember] public string confirm;
        [DataMember] public string cancel;
    }

    [DataContract]
    public sealed class ConfirmationState
    {
        [DataMember] public bool open;
        [DataMember] public bool confirmed;
    }

    [DataContract]
    public sealed class UserStopArgs
    {
        [DataMember] public bool stopped;
    }
}
