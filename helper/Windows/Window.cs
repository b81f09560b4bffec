using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A window handle, with the questions that Windows answers without asking the window's app.</summary>
    internal struct Window : IEquatable<Window>
    {
        public readonly IntPtr Handle;

        public Window(IntPtr handle)
        {
            Handle = handle;
        }

        /// <summary>Handles have 32 significant bits, also on 64-bit Windows.</summary>
        public Window(int id) : this(new IntPtr(id))
        {
        }

        public static Window Foreground { get { return new Window(User32.GetForegroundWindow()); } }

        public int Id { get { return unchecked((int)Handle.ToInt64()); } }
        public bool Exists { get { return User32.IsWindow(Handle); } }
        public bool Visible { get { return User32.IsWindowVisible(Handle); } }
        public bool Enabled { get { return User32.IsWindowEnabled(Handle); } }
        public bool Minimized { get { return User32.IsIconic(Handle); } }
        public bool Maximized { get { return User32.IsZoomed(Handle); } }
        public int Style { get { return User32.GetWindowLongW(Handle, User32.GWL_STYLE); } }
        public int ExStyle { get { return User32.GetWindowLongW(Handle, User32.GWL_EXSTYLE); } }
        public bool HasCaption { get { return (Style & User32.WS_CAPTION) == User32.WS_CAPTION; } }
        public Window Owner { get { return new Window(User32.GetWindow(Handle, User32.GW_OWNER)); } }
        public Window Parent { get { return new Window(User32.GetAncestor(Handle, User32.GA_PARENT)); } }
        public Window SiblingBelow { get { return new Window(User32.GetWindow(Handle, User32.GW_HWNDNEXT)); } }
        public Window Root { get { return new Window(User32.GetAncestor(Handle, User32.GA_ROOT)); } }

        public string Title
        {
            get
            {
                var text = new char[512];
                return new string(text, 0, User32.GetWindowTextW(Handle, text, text.Length));
            }
        }

        public string ClassName { get { return ClassNames.Of(this); } }

        public int ProcessId
        {
            get
            {
                int pid;
                return User32.GetWindowThreadProcessId(Handle, out pid) == 0 ? 0 : pid;
            }
        }

        public int ThreadId
        {
            get
            {
                int pid;
                return User32.GetWindowThreadProcessId(Handle, out pid);
            }
        }

        /// <summary>Suspended Store apps and windows on other virtual desktops count as visible, but are cloaked.</summary>
        public bool Cloaked
        {
            get
            {
                int cloaked;
                return Dwmapi.DwmGetWindowAttribute(Handle, Dwmapi.DWMWA_CLOAKED, out cloaked, sizeof(int)) == 0 && cloaked != 0;
            }
        }

        /// <summary>Includes the invisible resize borders.</summary>
        public Rectangle OuterBounds
        {
            get
            {
                RECT rect;
                return User32.GetWindowRect(Handle, out rect) ? rect.ToRectangle() : Rectangle.Empty;
            }
        }

        /// <summary>What the user sees of a top-level window.</summary>
        public Rectangle Bounds
        {
            get
            {
                Rectangle outer = OuterBounds;
                RECT frame;
                bool known = Dwmapi.DwmGetWindowAttribute(Handle, Dwmapi.DWMWA_EXTENDED_FRAME_BOUNDS, out frame, Marshal.SizeOf<RECT>()) == 0;
                return known && frame.right > frame.left && outer.Contains(frame.ToRectangle()) ? frame.ToRectangle() : outer;
            }
        }

        public Rectangle ClientBounds
        {
            get
            {
                RECT rect;
                var origin = new POINT();
                if (!User32.GetClientRect(Handle, out rect) || !User32.ClientToScreen(Handle, ref origin)) return Rectangle.Empty;
                return new Rectangle(origin.x, origin.y, rect.right, rect.bottom);
            }
        }

        /// <summary>The control that has the keyboard focus within this window's thread, in front or not.</summary>
        public Window Focus
        {
            get { return new Window(ThreadInfo.hwndFocus); }
        }

        /// <summary>Where the caret of this window's thread is on the screen; empty if it has none.</summary>
        public Rectangle Caret
        {
            get
            {
                GUITHREADINFO info = ThreadInfo;
                // Windows gives it in that window's own coordinates, unstretched.
                return info.hwndCaret == IntPtr.Zero ? Rectangle.Empty : DpiScale.FromClient(new Window(info.hwndCaret), info.rcCaret.ToRectangle());
            }
        }

        public GUITHREADINFO ThreadInfo
        {
            get
            {
                var info = new GUITHREADINFO { cbSize = Marshal.SizeOf<GUITHREADINFO>() };
                return User32.GetGUIThreadInfo(ThreadId, ref info) ? info : default(GUITHREADINFO);
            }
        }

        public static bool operator ==(Window left, Window right) { return left.Equals(right); }
        public static bool operator !=(Window left, Window right) { return !left.Equals(right); }

        public static Window Existing(int id)
        {
            var window = new Window(id);
            if (!window.Exists) throw new HelperException(ErrorCode.WindowNotFound, "{0} has closed", window);
            return window;
        }

        /// <summary>The topmost enabled window at a point, even if it lets clicks through.</summary>
        public static Window At(Point point)
        {
            return new Window(User32.WindowFromPoint(new POINT(point.X, point.Y)));
        }

        /// <summary>From front to back, without our notices.</summary>
        public static List<Window> TopLevel()
        {
            var found = new List<Window>();
            User32.EnumWindows((hwnd, state) => { found.Add(new Window(hwnd)); return true; }, IntPtr.Zero);
            found.RemoveAll(DeskNotices.All().Contains);
            return found;
        }

        public List<Window> Descendants()
        {
            var found = new List<Window>();
            User32.EnumChildWindows(Handle, (hwnd, state) => { found.Add(new Window(hwnd)); return true; }, IntPtr.Zero);
            return found;
        }

        public Window FirstDescendant(string className)
        {
            return Descendants().FirstOrDefault(child => child.ClassName == className);
        }

        public bool Contains(Window other)
        {
            return other == this || User32.IsChild(Handle, other.Handle);
        }

        public bool Owns(Window other)
        {
            for (Window owner = other.Owner; owner.Exists; owner = owner.Owner)
            {
                if (owner == this) return true;
            }
            return false;
        }

        public bool Equals(Window other) { return Id == other.Id; }
        public override bool Equals(object obj) { return obj is Window && Equals((Window)obj); }
        public override int GetHashCode() { return Id; }

        /// <summary>For messages. The host replaces it with the window's quoted title.</summary>
    }
}
