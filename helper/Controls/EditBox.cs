using System;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>What a standard or rich edit control tells by its style and messages, and UI Automation does not.</summary>
    internal static class EditBox
    {
        private const int ES_MULTILINE = 0x4;

        public static void Fill(Window control, Node node)
        {
            string name = ControlClass.BaseName(control);
            if (name != ControlClass.Edit && !name.StartsWith("richedit", StringComparison.Ordinal)) return;
            node.multiline = (control.Style & ES_MULTILINE) != 0;
            if (!node.states.Contains("password")) return;
            // WM_GETTEXTLENGTH may count too many in an ANSI window.
            node.passwordLength = control.Send(node.multiline ? WindowMessage.WM_GETTEXTLENGTH : WindowMessage.EM_LINELENGTH);
        }
    }
}
