using System.Collections.Generic;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>One element as it goes over the wire. RawNode in src/helper/protocol.ts describes the fields.</summary>
    [DataContract]
    public sealed class Node
    {
        private const int MaxText = 1000;

        [DataMember] public string key;
        [DataMember] public int depth;
        [DataMember] public int type;
        [DataMember] public List<string> states = new List<string>();
        [DataMember] public List<string> can = new List<string>();
        [DataMember(EmitDefaultValue = false)] public string name;
        [DataMember(EmitDefaultValue = false)] public string value;
        [DataMember(EmitDefaultValue = false)] public int valueLength;
        [DataMember(EmitDefaultValue = false)] public int valueHash;
        [DataMember(EmitDefaultValue = false)] public string description;
        [DataMember(EmitDefaultValue = false)] public string automationId;
        [DataMember(EmitDefaultValue = false)] public string className;
        [DataMember(EmitDefaultValue = false)] public string framework;
        [DataMember(EmitDefaultValue = false)] public int hwnd;
        [DataMember(EmitDefaultValue = false)] public bool? modal;
        [DataMember(EmitDefaultValue = false)] public string control;
        [DataMember(EmitDefaultValue = false)] public int editor;
        [DataMember(EmitDefaultValue = false)] public bool multiline;
        [DataMember(EmitDefaultValue = false)] public string excerpt;
        [DataMember(EmitDefaultValue = false)] public int selectedChars;
        [DataMember(EmitDefaultValue = false)] public int? passwordLength;
        [DataMember(EmitDefaultValue = false)] public string moment;
        [DataMember(EmitDefaultValue = false)] public string[] chosen;
        [DataMember(EmitDefaultValue = false)] public int[] selectedRows;
        [DataMember(EmitDefaultValue = false)] public string problem;
        [DataMember(EmitDefaultValue = false)] public string markDoubt;
        [DataMember(EmitDefaultValue = false)] public List<Sign> signs;
        [DataMember(EmitDefaultValue = false)] public int? contrast;
        [DataMember(EmitDefaultValue = false)] public int? paper;
        [DataMember(EmitDefaultValue = false)] public Box bounds;
        [DataMember(EmitDefaultValue = false)] public double? min;
        [DataMember(EmitDefaultValue = false)] public double? max;
        [DataMember(EmitDefaultValue = false)] public double? scrollX;
        [DataMember(EmitDefaultValue = false)] public double? scrollY;
        [DataMember(EmitDefaultValue = false)] public int? rowCount;
        [DataMember(EmitDefaultValue = false)] public int? row;
        [DataMember(EmitDefaultValue = false)] public int? column;
        [DataMember(EmitDefaultValue = false)] public bool moreRows;
        [DataMember(EmitDefaultValue = false)] public bool cut;
        [DataMember(EmitDefaultValue = false)] public bool failed;

        internal readonly List<Node> Children = new List<Node>();
        internal IUIAutomationElement Element;
        internal Node Parent;

        /// <summary>Its children are to be read.</summary>
        internal bool Queued;

        /// <summary>Its children, if they came with an earlier call, and whether their descendants did too.</summary>
        internal IUIAutomationElement[] Fetched;
        internal bool FetchedWhole;

        internal bool IsClassic
        {
            get { return framework == "Win32" || framework == "WinForm"; }
        }

        internal static string Shorten(string text)
        {
            if (text == null || text.Length <= MaxText) return text;
            return text.Substring(0, char.IsHighSurrogate(text[MaxText - 1]) ? MaxText - 1 : MaxText);
        }

        internal void AddState(string state, bool holds)
        {
            if (holds) states.Add(state);
        }

        /// <summary>A long value is cut; its length and hash still show a change beyond the cut.</summary>
        internal void SetValue(string text)
        {
            value = Shorten(text);
            if (text == null || text.Length <= MaxText) return;
            valueLength = text.Length;
            foreach (char unit in text) valueHash = unchecked((valueHash * 31) + unit);
        }

        internal bool Holds(Window window)
        {
            return hwnd == window.Id || Children.Exists(child => child.Holds(window));
        }

        internal void Flatten(int level, List<Node> into)
        {
            depth = level;
            into.Add(this);
            foreach (Node child in Children) child.Flatten(level + 1, into);
        }
    }
}
