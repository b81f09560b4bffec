using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>TextAnchor in src/helper/protocol.ts describes the fields.</summary>
    [DataContract]
    public sealed class TextAnchor
    {
        [DataMember] public string text;
        [DataMember] public int earlier;
        [DataMember] public int breaks;
    }

    [DataContract]
    public sealed class SelectionResult
    {
        /// <summary>Absent where the element does not tell.</summary>
        [DataMember(EmitDefaultValue = false)] public string text;

        /// <summary>The text that leads up to it.</summary>
        [DataMember(EmitDefaultValue = false)] public string before;
    }

    /// <summary>Finds the text to select in an editor, and reads what is selected there.</summary>
    internal static class TextSelection
    {
        private const int Start = 0;
        private const int End = 1;
        private const int Character = 0;
        private const int LeadChars = 200;
        private const int MaxCountedChars = 1000;
        private const int MaxDocuments = 3;
        private const int SemiBold = 600;

        /// <summary>Providers count characters in their own ways, so an offset would not carry over.</summary>
        public static IUIAutomationTextRange Between(IUIAutomationTextPattern document, TextAnchor first, TextAnchor last, Call call)
        {
            IUIAutomationTextRange range = Find(document, first, call);
            if (last.text != first.text || last.earlier != first.earlier) range.MoveEndpointByRange(End, Find(document, last, call), End);
            if (first.breaks > 0) range.MoveEndpointByUnit(Start, Character, -first.breaks);
            if (last.breaks > 0) range.MoveEndpointByUnit(End, Character, last.breaks);
            return range;
        }

        public static SelectionResult Read(UiaSession uia, TextArgs args)
        {
            var window = new Window(args.hwnd);
            if (ControlClass.Of(window) == ControlClass.Edit) return ControlTree.IsPassword(window) ? new SelectionResult() : InEditBox(window);
            IUIAutomationElement element = uia.Recall(args.key);
            if (true.Equals(element.GetCurrentPropertyValue(UiaProperty.IsPassword))) return new SelectionResult();
            IUIAutomationTextRange selected = SelectedIn(element.TryPattern<IUIAutomationTextPattern>(UiaPattern.Text));
            if (selected == null) return new SelectionResult();
            IUIAutomationTextRange lead = selected.Clone();
            lead.MoveEndpointByRange(End, selected, Start);
            lead.MoveEndpointByUnit(Start, Character, -LeadChars);
            return new SelectionResult { text = selected.GetText(args.limit) ?? "", before = lead.GetText(-1) ?? "" };
        }

        /// <summary>Formatting a selection changes nothing else that a tree has. Nor does typing, in a document that has no value.</summary>
        public static void Describe(List<Node> nodes)
        {
            IEnumerable<Node> editors = nodes.Where(node => node.type == UiaControlType.Document && node.Element != null && node.control == null
                && node.can.Contains("text") && !node.states.Contains("readonly") && !node.states.Contains("password"));
            foreach (Node node in editors.Take(MaxDocuments))
            {
                var document = node.Element.TryPattern<IUIAutomationTextPattern>(UiaPattern.Text);
                if (document != null && !node.can.Contains("value")) node.excerpt = document.get_DocumentRange().GetText(MaxCountedChars);
                IUIAutomationTextRange selected = SelectedIn(document);
                node.selectedChars = selected == null ? 0 : (selected.GetText(MaxCountedChars) ?? "").Length;
                if (node.selectedChars == 0) continue;
                // An attribute that is mixed or not supported comes as a reserved object.
                node.AddState("bold", (selected.GetAttributeValue(UiaTextAttribute.FontWeight) as int?) >= SemiBold);
                node.AddState("italic", true.Equals(selected.GetAttributeValue(UiaTextAttribute.IsItalic)));
                node.AddState("underlined", (selected.GetAttributeValue(UiaTextAttribute.UnderlineStyle) as int?) > 0);
            }
        }

        private static IUIAutomationTextRange Find(IUIAutomationTextPattern document, TextAnchor anchor, Call call)
        {
            IUIAutomationTextRange rest = document.get_DocumentRange();
            for (int skipped = 0; ; skipped++)
            {
                call.ThrowIfCancelled();
                IUIAutomationTextRange found = rest.FindText(anchor.text, false, false);
                if (found == null) throw new HelperException(ErrorCode.TargetNotFound, "the document's own search does not find that text");
                if (skipped == anchor.earlier) return found;
                rest.MoveEndpointByRange(Start, found, Start);
                rest.MoveEndpointByUnit(Start, Character, 1);
            }
        }

        public static IUIAutomationTextRange SelectedIn(IUIAutomationTextPattern document)
        {
            IUIAutomationTextRangeArray ranges = document == null ? null : document.GetSelection();
            return ranges == null || ranges.get_Length() == 0 ? null : ranges.GetElement(0);
        }

        private static SelectionResult InEditBox(Window box)
        {
            // The message's own result holds only 16 bits of each end.
            int[] first = new int[1], last = new int[1];
            GCHandle pinned = GCHandle.Alloc(first, GCHandleType.Pinned);
            try
            {
                box.Send(WindowMessage.EM_GETSEL, pinned.AddrOfPinnedObject().ToInt64(), last);
            }
            finally
            {
                pinned.Free();
            }
            string text = box.Text();
            int end = Math.Min(last[0], text.Length), start = Math.Min(first[0], end), lead = Math.Min(start, LeadChars);
            return new SelectionResult { text = text.Substring(start, end - start), before = text.Substring(start - lead, lead) };
        }
    }
}
