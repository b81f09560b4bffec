using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Gives a control the keyboard focus, and activates what a click on it would.</summary>
    internal static class ControlFocus
    {
        private const int WS_EX_MDICHILD = 0x40;

        /// <summary>Lasts as long as any dialog with which the app objects to the field that is being left.</summary>
        public static void Give(Window control)
        {
            // In a ComboBoxEx the text box only lies on the combo box, which does not hand the keys on.
            if (ControlClass.IsInComboBoxEx(control) && control.FirstDescendant("Edit").Visible) control = control.FirstDescendant("Edit");
            // Read first, since activating its document may focus the text box and select all.
            bool isEdit = ControlClass.Of(control) == ControlClass.Edit;
            int selection = isEdit ? control.Send(WindowMessage.EM_GETSEL) : 0;
            bool hadFocus = control.Contains(control.Focus);
            ActivateDocuments(control);
            // Activation has given the focus back to the document's own control.
            if (!isEdit && (IsDocument(control) || !hadFocus) && control.Contains(control.Focus)) return;
            int self = Kernel32.GetCurrentThreadId();
            int thread = control.ThreadId;
            User32.AttachThreadInput(self, thread, true);
            User32.SetFocus(control.Handle);
            User32.AttachThreadInput(self, thread, false);
            // -1 stands for a position that does not fit in 16 bits.
            if (isEdit && !hadFocus && selection != -1) RestoreCaret(control, selection);
        }

        /// <summary>The focus alone leaves another MDI child the active one, on which the app's menus would then work.</summary>
        public static void ActivateDocuments(Window control)
        {
            foreach (Window document in DocumentsAround(control))
            {
                if (!IsActive(document)) document.Parent.Send(WindowMessage.WM_MDIACTIVATE, document.Id);
            }
        }

        public static bool IsInActiveDocuments(Window control)
        {
            return DocumentsAround(control).All(IsActive);
        }

        /// <summary>The outermost first.</summary>
        private static Stack<Window> DocumentsAround(Window control)
        {
            var documents = new Stack<Window>();
            for (Window window = control; window.Exists && window != window.Root; window = window.Parent)
            {
                if (IsDocument(window)) documents.Push(window);
            }
            return documents;
        }

        private static bool IsActive(Window document)
        {
            return document.Parent.Send(WindowMessage.WM_MDIGETACTIVE) == document.Id;
        }

        private static bool IsDocument(Window window)
        {
            return (window.ExStyle & WS_EX_MDICHILD) != 0;
        }

        /// <summary>Some text boxes select all on gaining the focus, so that typing would replace it. This keeps the caret, or puts it last.</summary>
        private static void RestoreCaret(Window edit, int selection)
        {
            int length = edit.Send(WindowMessage.WM_GETTEXTLENGTH);
            // All of it is selected in a text box that Tab has passed through.
            bool last = selection == 0 || selection == length << 16;
            edit.Send(WindowMessage.EM_SETSEL, last ? length : selection & 0xFFFF, last ? length : (selection >> 16) & 0xFFFF);
        }
    }
}
