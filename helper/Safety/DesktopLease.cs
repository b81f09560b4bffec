using System;
using System.ComponentModel;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Who may use global input. The holder's name is the title of a message window, which belongs to one desktop,
    /// can be read at any integrity level, and goes with its process.
    /// </summary>
    internal sealed class DesktopLease
    {
        private const string ClassName = "DshComputerLease";
        private const int TieMs = 100;
        private readonly Window own = new MessageWindow(ClassName, (message, wParam) => { }).Window;

        public string Holder
        {
            get { return TitleOf(own) ?? TitleOf(Rival()); }
        }

        /// <summary>Returns who holds it afterwards.</summary>
        public string Take(string name, Call call)
        {
            string holder = Holder;
            if (holder != null) return holder;
            SetTitle(name);
            // Of two that claim at once, at least one sees the other. The higher handle yields first.
            Window rival = Rival();
            holder = TitleOf(rival);
            if (!rival.Exists || call.WaitUntil(() => !Rival().Exists, own.Id < rival.Id ? TieMs : 0)) return name;
            SetTitle("");
            return holder ?? "another process";
        }

        public bool IsHeldBy(string name)
        {
            return name != null && TitleOf(own) == name;
        }

        public void Leave()
        {
            SetTitle("");
        }

        /// <summary>Sends no message, so a frozen holder cannot hold us up.</summary>
        private static string TitleOf(Window window)
        {
            var text = new char[256];
            int length = User32.InternalGetWindowText(window.Handle, text, text.Length);
            return length == 0 ? null : new string(text, 0, length);
        }

        private Window Rival()
        {
            var window = new Window(IntPtr.Zero);
            do
            {
                window = new Window(User32.FindWindowExW(User32.HWND_MESSAGE, window.Handle, ClassName, null));
            }
            while (window.Id != 0 && (window == own || TitleOf(window) == null));
            return window;
        }

        private void SetTitle(string title)
        {
            if (!User32.SetWindowTextW(own.Handle, title)) throw new Win32Exception();
        }
    }
}
