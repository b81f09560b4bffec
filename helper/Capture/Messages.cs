using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class GrabArgs
    {
        /// <summary>0 for all monitors.</summary>
        [DataMember] public int window;

        /// <summary>Menus and tooltips to include, from back to front.</summary>
        [DataMember] public int[] popups;

        /// <summary>Whether a covered or minimised window may be shown for a moment when nothing else works.</summary>
        [DataMember] public bool mayRaise;

        /// <summary>For all monitors: the windows that may be seen. Null for all.</summary>
        [DataMember] public int[] shown;

        /// <summary>Keeps the frame apart from the many that are taken in passing.</summary>
        [DataMember] public bool lasting;
    }

    [DataContract]
    public sealed class PaintArgs
    {
        [DataMember] public int frame;
        [DataMember] public Box[] areas;
    }

    [DataContract]
    public sealed class PaintResult
    {
        [DataMember] public int frame;
        [DataMember] public string hash;
    }

    /// <summary>Frame in src/helper/pixel-protocol.ts describes the fields.</summary>
    [DataContract]
    public sealed class GrabResult
    {
        [DataMember] public int frame;
        [DataMember] public Box bounds;
        [DataMember] public string method;
        [DataMember] public bool raised;
        [DataMember] public bool live;
        [DataMember] public bool blank;
        [DataMember] public string hash;
    }
}
