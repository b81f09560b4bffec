using System;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Remembers where the user had the pointer, from our first move until it is given back.</summary>
    internal static class BorrowedPointer
    {
        /// <summary>A hand that rests on the mouse moves it this far.</summary>
        private const int JitterPixels = 10;
        private const int ArrivalMs = 100;
        private static readonly string[] Buttons = { "left", "right", "middle" };
        private static readonly object Gate = new object();
        private static Point? home;
        private static Point ours;
        private static bool givenBack;

        public static Point Position
        {
            get
            {
                POINT cursor;
                User32.GetCursorPos(out cursor);
                return new Point(cursor.x, cursor.y);
            }
        }

        /// <summary>The user has moved it since we did.</summary>
        public static bool TakenBack
        {
            get { lock (Gate) return home.HasValue && !IsNear(ours); }
        }

        /// <summary>A game or a 3D view keeps the pointer within its window for as long as it has taken the mouse.</summary>
        public static bool IsConfined
        {
            get
            {
                RECT area;
                return User32.GetClipCursor(out area) && area.ToRectangle() != Display.VirtualScreen && Window.Foreground.OuterBounds.Contains(area.ToRectangle());
            }
        }

        /// <summary>Precedes a series of moves.</summary>
        public static void Borrow()
        {
            lock (Gate)
            {
                if (!home.HasValue || !IsNear(ours)) home = ours = Position;
                givenBack = false;
            }
        }

        /// <summary>Where our last move ended, if the pointer has been given back since. A relative move goes on from there.</summary>
        public static Point? LeftAt
        {
            get { lock (Gate) return givenBack ? ours : (Point?)null; }
        }

        public static void NoteMove(Point point)
        {
            lock (Gate) ours = point;
        }

        public static void Forget()
        {
            lock (Gate) home = null;
        }

        public static void GiveBack(Call call)
        {
            Point? place;
            lock (Gate) place = TakenBack ? null : home;
            Forget();
            if (!place.HasValue || place == Position || Buttons.Any(InputEvents.IsDown)) return;
            lock (Gate) givenBack = true;
            PointerReturn.Announce(place.Value.X, place.Value.Y);
            // Unlike SendInput, this is exact on any monitor, and is no movement to an app that reads the mouse itself.
            User32.SetCursorPos(place.Value.X, place.Value.Y);
            call.WaitUntil(() => place == Position, ArrivalMs);
        }

        private static bool IsNear(Point point)
        {
            Point now = Position;
            return Math.Abs(now.X - point.X) <= JitterPixels && Math.Abs(now.Y - point.Y) <= JitterPixels;
        }
    }
}
