using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The editor of Notepad++ and many others. It has no provider, but answers WM_GETTEXT with its whole document.</summary>
    internal static class Scintilla
    {
        private const int SCI_GETREADONLY = 2140;

        public static bool Is(Window control)
        {
            return ControlClass.BaseName(control) == "scintilla";
        }

        /// <summary>Windows calls it a pane, and takes the start of the document for its name.</summary>
        public static void Fill(Window control, Node node)
        {
            if (node.type != UiaControlType.Pane || !Is(control)) return;
            node.type = UiaControlType.Document;
            node.name = null;
            node.multiline = true;
            node.can.Add("value");
            node.SetValue(control.Text());
            node.AddState("readonly", control.Send(SCI_GETREADONLY) != 0);
        }
    }
}
