using System;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Knows the windows that only draw around or over others: shadows, glowing borders, and the overlays of games and recorders.</summary>
    internal static class Overlays
    {
        private const int MaxShadow = 60;
        private const int MaxStrip = 16;
        private const int MaxNoticeArea = 400 * 300;

        /// <summary>These let clicks through by having no colour, which no style tells.</summary>
        private static readonly string[] Classes = { "MSO_BORDEREFFECT_WINDOW_CLASS", "CEF-OSC-WIDGET", "DuiShadowWnd" };

        public static bool Is(Window window)
        {
            if ((window.ExStyle & User32.WS_EX_LAYERED) == 0 || window.HasCaption) return false;
            return Classes.Contains(window.ClassName) || IsShadow(window) || (IsClickThrough(window) && !IsNotice(window));
        }

        public static bool IsClickThrough(Window window)
        {
            const int Styles = User32.WS_EX_LAYERED | User32.WS_EX_TRANSPARENT;
            return (window.ExStyle & Styles) == Styles;
        }

        public static bool IsOf(Window overlay, Window window)
        {
            return (overlay.ThreadId == window.ThreadId || window.Owns(overlay)) && Is(overlay);
        }

        /// <summary>Whether another app's overlay lies on much of the window, so that the screen may show that app's pixels there.</summary>
        public static bool Veil(Window window)
        {
            Rectangle client = window.ClientBounds;
            return Window.TopLevel().TakeWhile(other => other != window).Any(other =>
                other.Visible && Area(Rectangle.Intersect(other.Bounds, client)) > Area(client) / 10 && Is(other) && !IsOf(other, window));
        }

        /// <summary>A tooltip or a toast lets clicks through too, but has something to say.</summary>
        private static bool IsNotice(Window window)
        {
            long area = Area(window.Bounds);
            return Window.TopLevel().Any(host => host != window && host.Visible && !IsClickThrough(host)
                && (host.ThreadId == window.ThreadId || host.Owns(window))
                && !window.Bounds.Contains(host.Bounds) && area < Math.Max(MaxNoticeArea, Area(host.Bounds) / 2));
        }

        private static bool IsShadow(Window window)
        {
            const int Inert = User32.WS_EX_TOOLWINDOW | User32.WS_EX_NOACTIVATE | User32.WS_EX_TRANSPARENT;
            if (((window.ExStyle & Inert) == 0 && window.Enabled) || window == Window.Foreground || window.Descendants().Count > 0) return false;
            int pid = window.ProcessId;
            Rectangle shadow = window.Bounds;
            return Window.TopLevel().Any(other => other != window && other.Visible && other.ProcessId == pid && !window.Owns(other) && Frames(shadow, other.Bounds));
        }

        /// <summary>A shadow is one window a little larger on every side, or a thin strip along each.</summary>
        private static bool Frames(Rectangle shadow, Rectangle inner)
        {
            if (!Rectangle.Inflate(inner, MaxShadow, MaxShadow).Contains(shadow)) return false;
            if (shadow.Contains(Rectangle.Inflate(inner, 1, 1))) return true;
            bool isStrip = (shadow.Height <= MaxStrip && shadow.Width >= inner.Width) || (shadow.Width <= MaxStrip && shadow.Height >= inner.Height);
            return isStrip && !shadow.IntersectsWith(Rectangle.Inflate(inner, -MaxStrip / 2, -MaxStrip / 2));
        }

        private static long Area(Rectangle box)
        {
            return (long)box.Width * box.Height;
        }
    }
}
