using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class ClipboardContent
    {
        [DataMember(EmitDefaultValue = false)] public string text;
        [DataMember(EmitDefaultValue = false)] public string[] files;
        [DataMember(EmitDefaultValue = false)] public bool hasImage;
    }

    [DataContract]
    public sealed class PasteArgs
    {
        [DataMember] public int window;
        [DataMember] public ClipboardContent content;
    }

    [DataContract]
    public sealed class PasteResult
    {
        /// <summary>The app was seen to ask for the content.</summary>
        [DataMember] public bool read;

        /// <summary>What became of the user's clipboard: restored, partly, superseded (they copied meanwhile) or pending (it is put back as soon as it can be).</summary>
        [DataMember] public string clipboard;
    }
}
