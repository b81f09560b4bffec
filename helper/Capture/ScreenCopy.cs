using System;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Copies from the screen, which shows every app, and paints out all but the windows that were asked for.</summary>
    internal static class ScreenCopy
    {
        public static Frame OfWindows(Rectangle area, Window[] windows)
        {
            Frame frame = Copy(area, other => windows.Any(window => other == window || Overlays.IsOf(other, window)));
            using (var around = new Region(area))
            {
                foreach (Window window in windows)
                {
                    using (Region shape = Visibility.Shape(window)) around.Exclude(shape);
                }
                frame.PaintOver(around);
            }
            return frame;
        }

        /// <summary>The wallpaper and further taskbars are in no list of windows. Neither is a ghost, but it shows a frozen app.</summary>
        public static Frame OfAllMonitors(int[] shown)
        {
            return Copy(Display.VirtualScreen, window => shown == null || shown.Contains(window.Id) || (WindowKind.Of(window) == null && window.ClassName != "Ghost"));
        }

        /// <summary>Looks before and after, since a window may open, move or close meanwhile.</summary>
        private static Frame Copy(Rectangle area, Func<Window, bool> own)
        {
            using (Region others = Visibility.OfOthers(area, own))
            {
                Frame frame = GdiCapture.CopyScreen(area);
                using (Region later = Visibility.OfOthers(area, own)) others.Union(later);
                frame.Withhold(others);
                return frame;
            }
        }
    }
}
