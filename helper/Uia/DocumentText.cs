using System;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class TextArgs
    {
        [DataMember] public string key;
        [DataMember] public int hwnd;
        [DataMember] public int limit;
    }

    [DataContract]
    public sealed class TextResult
    {
        [DataMember] public string text;
    }

    /// <summary>An element's whole text, up to a limit.</summary>
    internal sealed class DocumentText
    {
        private readonly UiaSession uia;

        public DocumentText(UiaSession uia)
        {
            this.uia = uia;
        }

        public TextResult Read(TextArgs args, Call call)
        {
            string text = Whole(args, call) ?? "";
            return new TextResult { text = text.Substring(0, Math.Min(text.Length, args.limit)) };
        }

        private static void RefusePassword(bool isPassword)
        {
            if (isPassword) throw new HelperException(ErrorCode.PatternUnavailable, "a password field is never read");
        }

        private string Whole(TextArgs args, Call call)
        {
            var window = new Window(args.hwnd);
            RefusePassword(ControlTree.IsPassword(window));
            if (ControlClass.Of(window) == ControlClass.Edit || Scintilla.Is(window)) return window.Text();

            IUIAutomationElement element = uia.Recall(args.key);
            RefusePassword(true.Equals(element.GetCurrentPropertyValue(UiaProperty.IsPassword)));
            var document = element.TryPattern<IUIAutomationTextPattern>(UiaPattern.Text);
            // Word ends a table's cell with \a, and a line with \v. One character stands for each, so offsets still hold.
            if (document != null) return LongText.Read(document.get_DocumentRange(), args.limit, call).Replace('\a', '\t').Replace('\v', '\r');
            var value = element.TryPattern<IUIAutomationValuePattern>(UiaPattern.Value);
            return value != null ? value.get_CurrentValue() : element.GetCurrentPropertyValue(UiaProperty.Name) as string;
        }
    }
}
