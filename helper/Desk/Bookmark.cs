using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Where keys would have gone in a window that is about to lose the foreground. When it is activated again, a plain window
    /// keeps the focus for itself, and a combo box selects all its text, which the next key would replace.
    /// </summary>
    internal sealed class Bookmark
    {
        /// <summary>What EM_GETSEL gives for a position that does not fit in 16 bits.</summary>
        private const int Unknown = -1;
        private readonly Window control;
        private readonly int selection = Unknown;
        private readonly int length;

        public Bookmark(Window window)
        {
            Window = window;
            control = window.Focus;
            if (!control.Exists || ControlClass.Of(control) != ControlClass.Edit) return;
            selection = control.Send(WindowMessage.EM_GETSEL);
            length = control.Send(WindowMessage.WM_GETTEXTLENGTH);
        }

        public Window Window { get; private set; }

        /// <summary>A focus that has gone to another control was put there by the user or the app, and stays.</summary>
        public void Restore()
        {
            if (control == Window || !control.Visible || !control.Enabled) return;
            if (Window.Focus == Window || !Window.Focus.Exists) ControlFocus.Give(control);
            if (selection == Unknown || Window.Focus != control || control.Send(WindowMessage.WM_GETTEXTLENGTH) != length) return;
            if (control.Send(WindowMessage.EM_GETSEL) != selection) control.Send(WindowMessage.EM_SETSEL, selection & 0xFFFF, (selection >> 16) & 0xFFFF);
        }
    }
}
