using System;
using System.Drawing;
using DshComputer.Interop;

namespace DshComputer
{
    internal static class GdiCapture
    {
        /// <summary>Works on a covered window. Null if the window's content came out blank, as it may when a GPU draws it.</summary>
        public static Frame Print(Window window)
        {
            // The window's own thread draws, and an unaware one does so at its unstretched size.
            if (window.Minimized || !window.Responds(WindowMessaging.AnswerMs) || DpiScale.Stretch(window) != 1) return null;
            var frame = new Frame(window.OuterBounds, "PrintWindow");
            if (frame.DrawWithGdi(dc => User32.PrintWindow(window.Handle, dc, User32.PW_RENDERFULLCONTENT)) && !frame.IsFlat(window.ClientBounds)) return frame;
            frame.Dispose();
            return null;
        }

        /// <summary>Every copy of the screen is made here. It takes only what is on the screen, beyond which a notice may wait.</summary>
        public static bool Blit(IntPtr screen, Rectangle area, IntPtr target)
        {
            Rectangle shown = Rectangle.Intersect(area, Display.VirtualScreen);
            if (shown.Width == 0 || shown.Height == 0) return true;
            Func<bool> copy = () => Gdi32.BitBlt(target, shown.X - area.X, shown.Y - area.Y, shown.Width, shown.Height, screen, shown.X, shown.Y, Gdi32.SRCCOPY | Gdi32.CAPTUREBLT);
            return DeskNotices.CopyWithout(shown, () => copy() && Gdi32.GdiFlush());
        }

        public static Frame CopyScreen(Rectangle area)
        {
            var frame = new Frame(area, "screen");
            IntPtr screen = User32.GetDC(IntPtr.Zero);
            try
            {
                if (frame.DrawWithGdi(dc => Blit(screen, area, dc))) return frame;
                frame.Dispose();
                throw new HelperException(ErrorCode.ScreenshotUnavailable, "Windows refused to copy the screen");
            }
            finally
            {
                User32.ReleaseDC(IntPtr.Zero, screen);
            }
        }
    }
}
