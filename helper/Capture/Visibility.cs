using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Works out whose pixels the screen shows where, from the order and the shapes of the windows.</summary>
    internal static class Visibility
    {
        /// <summary>The part of the area in which some window that is not one of `own` can be seen, also through one that is.</summary>
        public static Region OfOthers(Rectangle area, Func<Window, bool> own)
        {
            var others = new Region(Rectangle.Empty);
            foreach (Window window in BackToFront().Where(window => Draws(window, area)))
            {
                bool isOwn = own(window);
                if (isOwn && IsSeeThrough(window)) continue;
                using (Region shape = Shape(window))
                {
                    if (isOwn) others.Exclude(shape);
                    else others.Union(shape);
                }
            }
            others.Intersect(area);
            return others;
        }

        public static Region Shape(Window window)
        {
            IntPtr outline = Gdi32.CreateRectRgn(0, 0, 0, 0);
            try
            {
                // The outline of a stretched or mirrored window is not in screen pixels.
                bool shaped = User32.GetWindowRgn(window.Handle, outline) != 0 && IsOutlineExact(window);
                if (!shaped) return new Region(window.Bounds);
                Region shape = Region.FromHrgn(outline);
                shape.Translate(window.OuterBounds.X, window.OuterBounds.Y);
                shape.Intersect(window.Bounds);
                return shape;
            }
            finally
            {
                Gdi32.DeleteObject(outline);
            }
        }

        /// <summary>EnumWindows leaves out the shell's own layer, where notifications are.</summary>
        private static List<Window> BackToFront()
        {
            List<Window> windows = Window.TopLevel();
            windows.Reverse();
            IntPtr next = IntPtr.Zero;
            var seen = new HashSet<IntPtr>();
            while ((next = User32.FindWindowExW(IntPtr.Zero, next, "Windows.UI.Core.CoreWindow", null)) != IntPtr.Zero && seen.Add(next))
            {
                if (!windows.Contains(new Window(next))) windows.Add(new Window(next));
            }
            return windows;
        }

        /// <summary>A menu's shadow is a window too, but only darkens what is there.</summary>
        private static bool Draws(Window window, Rectangle area)
        {
            return window.Visible && !window.Minimized && window.Bounds.IntersectsWith(area) && !window.Cloaked
                && window.ClassName != "SysShadow" && Opacity(window) != 0;
        }

        private static bool IsSeeThrough(Window window)
        {
            bool composed = (window.ExStyle & User32.WS_EX_NOREDIRECTIONBITMAP) != 0 && !window.HasCaption;
            RECT box;
            return composed || Opacity(window) != byte.MaxValue || (!IsOutlineExact(window) && User32.GetWindowRgnBox(window.Handle, out box) != 0);
        }

        private static bool IsOutlineExact(Window window)
        {
            return DpiScale.Stretch(window) == 1 && (window.ExStyle & User32.WS_EX_LAYOUTRTL) == 0;
        }

        /// <summary>From 0 to 255; null where it differs from pixel to pixel.</summary>
        private static int? Opacity(Window window)
        {
            if ((window.ExStyle & User32.WS_EX_LAYERED) == 0) return byte.MaxValue;
            uint key, flags;
            byte alpha;
            if (!User32.GetLayeredWindowAttributes(window.Handle, out key, out alpha, out flags)) return null;
            return flags == User32.LWA_ALPHA ? alpha : (int?)null;
        }
    }
}
