using System;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The strip that tells the user that the agent has the mouse and keyboard. It takes no focus and lets clicks through.</summary>
    internal sealed class DeskNotice
    {
        public const string ClassName = "DshComputerNotice";
        private const int Styles = User32.WS_EX_TOPMOST | User32.WS_EX_TOOLWINDOW | User32.WS_EX_NOACTIVATE | User32.WS_EX_LAYERED | User32.WS_EX_TRANSPARENT;

        /// <summary>It outlasts a call by this much, so that it does not blink while the model thinks of the next.</summary>
        private const int LingerMs = 5000;

        /// <summary>Earlier builds accept the request to be left out of captures, and show a black box there.</summary>
        private const int FirstBuildToExclude = 19041;

        // Sizes at 96 dpi, and colours as 0xBBGGRR.
        private const int FontPixels = 14, Height = 28, Padding = 14, Margin = 2;
        private const uint Ink = 0xFFFFFF;
        public const uint Paper = 0xC84B1E;
        private const uint DT_CENTER = 0x1, DT_VCENTER = 0x4, DT_SINGLELINE = 0x20;
        private const uint OneCentredLine = DT_CENTER | DT_VCENTER | DT_SINGLELINE | DialogApi.DT_NOPREFIX;
        private const uint ShowOrder = WindowMessage.WM_APP, HideOrder = WindowMessage.WM_APP + 1;
        private const uint InPlace = User32.SWP_NOMOVE | User32.SWP_NOZORDER | User32.SWP_NOACTIVATE;
        private static readonly IntPtr Timer = new IntPtr(1);
        private readonly Window window;
        private volatile string wanted;

        // Only the window's own thread uses these.
        private string text;
        private IntPtr font;
        private Rectangle screen;
        private Size size;

        public DeskNotice()
        {
            window = new MessageWindow(ClassName, Handle, Styles).Window;
            User32.SetLayeredWindowAttributes(window.Handle, 0, byte.MaxValue, User32.LWA_ALPHA);
            if (Environment.OSVersion.Version.Build >= FirstBuildToExclude) User32.SetWindowDisplayAffinity(window.Handle, User32.WDA_EXCLUDEFROMCAPTURE);
            UserStop.Imposed += () => window.Post(HideOrder);
        }

        public void Show(string words)
        {
            wanted = words;
            int ignored;
            window.TrySend(ShowOrder, 0, IntPtr.Zero, WindowMessaging.AnswerMs, out ignored);
        }

        public void HideSoon()
        {
            int ignored;
            window.TrySend(HideOrder, UserStop.Holds ? 0 : LingerMs, IntPtr.Zero, WindowMessaging.AnswerMs, out ignored);
        }

        private void Handle(uint message, IntPtr wParam)
        {
            if (message == ShowOrder) Appear();
            else if (message == HideOrder) DialogApi.SetTimer(window.Handle, Timer, wParam.ToInt32(), IntPtr.Zero);
            else if (message == DialogApi.WM_TIMER) Disappear();
            else if (message == WindowMessage.WM_PAINT && text != null) Paint();
        }

        /// <summary>On the monitor that the user works on. It keeps a place that it was moved to, out of the way of pictures.</summary>
        private void Appear()
        {
            User32.KillTimer(window.Handle, Timer);
            if (window.Visible && text == wanted) return;
            Rectangle front = Window.Foreground.Bounds;
            var middle = new Point(front.X + (front.Width / 2), front.Y + (front.Height / 2));
            MonitorInfo monitor = Display.Monitors().OrderByDescending(one => one.bounds.ToRectangle().Contains(middle)).ThenByDescending(one => one.primary).FirstOrDefault();
            if (monitor == null) return;
            Point place = window.OuterBounds.Location;
            if (text != wanted || screen != monitor.workArea.ToRectangle() || !monitor.bounds.ToRectangle().Contains(place)) place = LayOut(monitor);
            User32.SetWindowPos(window.Handle, User32.HWND_TOPMOST, place.X, place.Y, size.Width, size.Height, User32.SWP_NOACTIVATE | DialogApi.SWP_SHOWWINDOW);
            User32.RedrawWindow(window.Handle, IntPtr.Zero, IntPtr.Zero, User32.RDW_INVALIDATE);
        }

        /// <summary>It keeps its size until it is off the screen for sure, so that a picture still avoids it.</summary>
        private void Disappear()
        {
            bool wasShowing = window.Visible;
            User32.SetWindowPos(window.Handle, IntPtr.Zero, 0, 0, 0, 0, InPlace | (wasShowing ? User32.SWP_HIDEWINDOW | User32.SWP_NOSIZE : 0));
            if (wasShowing) DialogApi.SetTimer(window.Handle, Timer, DeskNotices.ComposeMs, IntPtr.Zero);
            else User32.KillTimer(window.Handle, Timer);
        }

        private Point LayOut(MonitorInfo monitor)
        {
            Func<int, int> scaled = pixels => pixels * monitor.dpi / 96;
            text = wanted;
            screen = monitor.workArea.ToRectangle();
            User32.SetWindowTextW(window.Handle, text);
            if (font != IntPtr.Zero) Gdi32.DeleteObject(font);
            bool isChinese = text.Any(character => character >= '\u4E00' && character <= '\u9FFF');
            font = GdiText.CreateFontW(-scaled(FontPixels), 0, 0, 0, 0, 0, 0, 0, isChinese ? GdiText.GB2312_CHARSET : GdiText.DEFAULT_CHARSET, 0, 0, 0, 0, isChinese ? "Microsoft YaHei UI" : "Segoe UI");
            var extent = new RECT();
            Draw(dc => DialogApi.DrawTextW(dc, text, -1, ref extent, OneCentredLine | DialogApi.DT_CALCRECT));
            size = new Size(Math.Min(screen.Width, extent.right - extent.left + (2 * scaled(Padding))), scaled(Height));
            return new Point(screen.X + ((screen.Width - size.Width) / 2), screen.Y + scaled(Margin));
        }

        private void Paint()
        {
            var area = new RECT { right = size.Width, bottom = size.Height };
            Draw(dc =>
            {
                GdiText.SetTextColor(dc, Ink);
                GdiText.SetBkColor(dc, Paper);
                GdiText.ExtTextOutW(dc, 0, 0, GdiText.ETO_OPAQUE, ref area, "", 0, IntPtr.Zero);
                return DialogApi.DrawTextW(dc, text, -1, ref area, OneCentredLine);
            });
        }

        private void Draw(Func<IntPtr, int> draw)
        {
            IntPtr dc = User32.GetDC(window.Handle);
            IntPtr earlier = Gdi32.SelectObject(dc, font);
            draw(dc);
            Gdi32.SelectObject(dc, earlier);
            User32.ReleaseDC(window.Handle, dc);
        }
    }
}
