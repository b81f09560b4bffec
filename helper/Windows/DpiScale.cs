using System;
using System.Drawing;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Windows stretches an app that is not DPI aware, but leaves the coordinates in its messages unstretched.</summary>
    internal static class DpiScale
    {
        public static Rectangle FromClient(Window window, Rectangle rectangle)
        {
            double scale = Stretch(window);
            Point origin = window.ClientBounds.Location;
            Func<int, int> stretch = length => (int)Math.Round(length * scale);
            return new Rectangle(origin.X + stretch(rectangle.X), origin.Y + stretch(rectangle.Y), stretch(rectangle.Width), stretch(rectangle.Height));
        }

        public static Point ToClient(Window window, Point point)
        {
            double scale = Stretch(window);
            Point origin = window.ClientBounds.Location;
            return new Point((int)Math.Floor((point.X - origin.X) / scale), (int)Math.Floor((point.Y - origin.Y) / scale));
        }

        public static double Stretch(Window window)
        {
            int monitorDpi, ignored;
            int windowDpi = User32.GetDpiForWindow(window.Handle);
            IntPtr monitor = User32.MonitorFromWindow(window.Root.Handle, User32.MONITOR_DEFAULTTONEAREST);
            bool known = Shcore.GetDpiForMonitor(monitor, Shcore.MDT_EFFECTIVE_DPI, out monitorDpi, out ignored) == 0 && windowDpi > 0;
            return known ? (double)monitorDpi / windowDpi : 1;
        }
    }
}
