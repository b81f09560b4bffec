using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class InputArgs
    {
        /// <summary>Brought to the front first. The input stops if it loses the foreground.</summary>
        [DataMember] public int window;
        [DataMember] public InputStep[] steps;

        /// <summary>The input also stops at a window that it has opened itself.</summary>
        [DataMember] public bool stay;
    }

    /// <summary>InputStep in src/helper/protocol.ts says which fields each kind has.</summary>
    [DataContract]
    public sealed class InputStep
    {
        [DataMember] public string kind;
        [DataMember] public int x;
        [DataMember] public int y;
        [DataMember] public int over;
        [DataMember] public string key;
        [DataMember] public int hwnd;
        [DataMember] public int moves;
        [DataMember] public string button;
        [DataMember] public int notches;
        [DataMember] public bool horizontal;
        [DataMember] public KeySpec[] keys;
        [DataMember] public string text;
        [DataMember] public int ms;
    }

    /// <summary>A virtual key, or a character that the window's keyboard layout turns into one.</summary>
    [DataContract]
    public sealed class KeySpec
    {
        [DataMember] public int vk;
        [DataMember] public bool extended;
        [DataMember] public string character;
    }
}
