using System;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Where keys would have gone in a window that is about to lose the foreground. When it is activated again, a plain window
    /// keeps the focus for itself, and a combo box, like many an app's fields, selects all its text, which the next key would replace.
    /// </summary>
    internal sealed class Bookmark
    {
        /// <summary>What EM_GETSEL gives for a position that does not fit in 16 bits.</summary>
        private const int Unknown = -1;
        private const int MaxFieldChars = 10000;
        private readonly Window control;

        /// <summary>The selection of a field that has no window of its own.</summary>
        private readonly IUIAutomationTextRange range;
        private readonly IUIAutomationTextPattern field;
        private readonly string text;
        private int selection = Unknown, selectionWhenLeft, length;

        public Bookmark(Window window, UiaSession uia)
        {
            Window = window;
            control = window.Focus;
            if (!control.Exists) return;
            if (ControlClass.Of(control) == ControlClass.Edit)
            {
                ReadSelection();
            }
            else if (ControlClass.Of(control) == null && uia.Automation != null)
            {
                field = UnlessRefused(() => FocusedField(uia));
                range = field == null ? null : UnlessRefused(() => TextSelection.SelectedIn(field));
                text = range == null ? null : UnlessRefused(TextNow);
            }
        }

        public Window Window { get; private set; }

        /// <summary>Follows the loss of the foreground, on which a combo box drops its selection.</summary>
        public void NoteLeft()
        {
            if (selection != Unknown) control.TrySend(WindowMessage.EM_GETSEL, 0, IntPtr.Zero, WindowMessaging.AnswerMs, out selectionWhenLeft);
        }

        /// <summary>Precedes the activation, and takes over what the app has selected meanwhile. False if it has moved its focus.</summary>
        public bool CatchUp()
        {
            if (selection != Unknown && control.Visible && control.Send(WindowMessage.EM_GETSEL) != selectionWhenLeft) ReadSelection();
            return !Window.Focus.Exists || Window.Focus == control;
        }

        /// <summary>Many a window gives the focus to its main control whenever it is activated. Another document that is now the active one stays so.</summary>
        public void Restore()
        {
            if (!control.Visible || !control.Enabled || !ControlFocus.IsInActiveDocuments(control)) return;
            if (control != Window && Window.Focus != control) ControlFocus.Give(control);
            if (text != null) UnlessRefused(RestoreRange);
            if (selection == Unknown || Window.Focus != control || control.Send(WindowMessage.WM_GETTEXTLENGTH) != length) return;
            if (control.Send(WindowMessage.EM_GETSEL) != selection) control.Send(WindowMessage.EM_SETSEL, selection & 0xFFFF, (selection >> 16) & 0xFFFF);
        }

        private static IUIAutomationTextPattern FocusedField(UiaSession uia)
        {
            IUIAutomationElement element = uia.Automation.GetFocusedElement();
            int type = element.GetCurrentPropertyValue(UiaProperty.ControlType) as int? ?? 0;
            bool isField = (type == UiaControlType.Edit || type == UiaControlType.ComboBox) && !true.Equals(element.GetCurrentPropertyValue(UiaProperty.IsPassword));
            return isField ? element.TryPattern<IUIAutomationTextPattern>(UiaPattern.Text) : null;
        }

        /// <summary>A provider may fail in any way, and the window must change hands all the same.</summary>
        private static T UnlessRefused<T>(Func<T> question) where T : class
        {
            try
            {
                return question();
            }
            catch (Exception)
            {
                return null;
            }
        }

        private void ReadSelection()
        {
            selection = control.Send(WindowMessage.EM_GETSEL);
            length = control.Send(WindowMessage.WM_GETTEXTLENGTH);
        }

        private string TextNow()
        {
            return field.get_DocumentRange().GetText(MaxFieldChars);
        }

        /// <summary>Only if the same text is now selected whole.</summary>
        private IUIAutomationTextRange RestoreRange()
        {
            IUIAutomationTextRange now = TextSelection.SelectedIn(field);
            if (text.Length > 0 && now != null && now.GetText(MaxFieldChars) == text && TextNow() == text) range.Select();
            return range;
        }
    }
}
