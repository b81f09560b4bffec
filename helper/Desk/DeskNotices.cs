using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Keeps the notices of all helpers out of what the agent sees.</summary>
    internal static class DeskNotices
    {
        /// <summary>Nothing tells when what lay beneath a window has reached the screen.</summary>
        public const int ComposeMs = 120;

        /// <summary>A busy machine takes longer, but what lay beneath may also have the notice's colour.</summary>
        private const int MaxFurtherPauses = 10;

        public static List<Window> All()
        {
            var found = new List<Window>();
            IntPtr next = IntPtr.Zero;
            while ((next = User32.FindWindowExW(IntPtr.Zero, next, DeskNotice.ClassName, null)) != IntPtr.Zero && !found.Contains(new Window(next))) found.Add(new Window(next));
            return found.FindAll(Overlays.IsClickThrough);
        }

        /// <summary>
        /// Runs a copy of this area of the screen. A notice that the system cannot leave out moves aside and stays there, so that it
        /// does not flicker. Where there is no room, it leaves the screen for the length of the copy.
        /// </summary>
        public static bool CopyWithout(Rectangle area, Func<bool> copy)
        {
            var banished = new Dictionary<Window, Point>();
            try
            {
                Clear(area, banished);
                // One may have come up meanwhile.
                return copy() && (!Clear(area, banished) || copy());
            }
            finally
            {
                foreach (KeyValuePair<Window, Point> notice in banished) Move(notice.Key, notice.Value);
            }
        }

        /// <summary>True if a notice was in the way.</summary>
        private static bool Clear(Rectangle area, Dictionary<Window, Point> banished)
        {
            List<Window> inTheWay = All().FindAll(notice => !IsExcluded(notice) && notice.OuterBounds.Width > 0 && notice.OuterBounds.IntersectsWith(area));
            if (inTheWay.Count == 0) return false;
            var corners = new List<Point>();
            foreach (Window notice in inTheWay)
            {
                Rectangle bounds = notice.OuterBounds;
                corners.Add(bounds.Location);
                Point? aside = PlacesFor(bounds).Where(place => !new Rectangle(place, bounds.Size).IntersectsWith(area)).Cast<Point?>().FirstOrDefault();
                if (!aside.HasValue) banished[notice] = bounds.Location;
                Move(notice, aside ?? new Point(bounds.X, Display.VirtualScreen.Bottom));
            }
            Thread.Sleep(ComposeMs);
            for (int pause = 0; pause < MaxFurtherPauses && corners.Exists(ShowsPaper); pause++) Thread.Sleep(ComposeMs);
            return true;
        }

        private static bool ShowsPaper(Point point)
        {
            IntPtr screen = User32.GetDC(IntPtr.Zero);
            uint colour = Gdi32.GetPixel(screen, point.X, point.Y);
            User32.ReleaseDC(IntPtr.Zero, screen);
            return colour == DeskNotice.Paper;
        }

        /// <summary>Along the top and the bottom of its monitor. Beside a maximised window, that leaves the taskbar.</summary>
        private static IEnumerable<Point> PlacesFor(Rectangle notice)
        {
            return from screen in Display.Monitors().Select(monitor => monitor.bounds.ToRectangle()).Where(notice.IntersectsWith)
                   from x in new[] { screen.X + ((screen.Width - notice.Width) / 2), screen.Right - notice.Width, screen.X }
                   from y in new[] { screen.Y, screen.Bottom - notice.Height }
                   select new Point(x, y);
        }

        private static bool IsExcluded(Window notice)
        {
            uint affinity;
            return User32.GetWindowDisplayAffinity(notice.Handle, out affinity) && affinity == User32.WDA_EXCLUDEFROMCAPTURE;
        }

        private static void Move(Window notice, Point place)
        {
            if (notice.Responds(WindowMessaging.AnswerMs)) User32.SetWindowPos(notice.Handle, IntPtr.Zero, place.X, place.Y, 0, 0, User32.SWP_NOSIZE | User32.SWP_NOZORDER | User32.SWP_NOACTIVATE);
        }
    }
}
