using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Moves the pointer for one script, and keeps it on elements that move.</summary>
    internal sealed class PointerMoves
    {
        private const int ArrivalMs = 100;
        private const int MaxFollowingLooks = 20;
        private const string KeepsMoving = "the control keeps moving away from the pointer";
        private readonly Window window;
        private readonly InputGuard guard;
        private readonly ClickPoints points;
        private readonly Call call;

        /// <summary>Where the last move put the pointer, if an absolute position can put it there.</summary>
        private Point? pointer;

        /// <summary>The same, however it got there.</summary>
        private Point lastPoint;

        /// <summary>The last move was relative, so nobody has checked where it ended.</summary>
        private bool drifted;

        private Point? firstAim;
        private AimedControl aimed, destination;
        private Landmark holder;

        public PointerMoves(Window window, InputGuard guard, ClickPoints points, Call call)
        {
            this.window = window;
            this.guard = guard;
            this.points = points;
            this.call = call;
        }

        public Point? Position
        {
            get { return pointer; }
        }

        /// <summary>Notes where the things are that later steps follow, and borrows the pointer if a step moves it.</summary>
        public void Begin(InputStep[] steps)
        {
            IEnumerable<InputStep> naming = steps.Where(step => step.key != null);
            destination = naming.Where(step => step.kind == "glide").Select(step => new AimedControl(step, window, points)).FirstOrDefault();
            holder = naming.Where(step => step.kind == "follow").Select(step => new Landmark(step, window, points)).FirstOrDefault();
            string first = steps.Select(step => step.kind).FirstOrDefault(kind => kind == "move" || kind == "moveBy");
            if (first == null) return;
            Point? leftAt = BorrowedPointer.LeftAt;
            BorrowedPointer.Borrow();
            if (first == "moveBy" && leftAt.HasValue && Window.At(leftAt.Value).Root == window.Root) Move(leftAt.Value);
        }

        public void Aim(InputStep step)
        {
            var point = new Point(step.x, step.y);
            firstAim = firstAim ?? point;
            if (step.key != null) aimed = new AimedControl(step, window, points);
            Move(point);
            if (step.key != null && guard.AwaitEarlierInput() && aimed.IsDisplaced()) throw new HelperException(ErrorCode.Obscured, KeepsMoving) { Moved = true };
            if (step.over != 0) guard.RequireUncovered(point, new Window(step.over));
        }

        /// <summary>For after a relative move.</summary>
        public void LoseTrack()
        {
            pointer = null;
            drifted = true;
            BorrowedPointer.Forget();
        }

        /// <summary>A hint that shows as a press leaves a field may push the control, or the list that holds it, from under the pointer.</summary>
        public void Follow()
        {
            Landmark mark = holder ?? aimed.Element;
            Rectangle followed = mark.FirstBounds, last = Rectangle.Empty;
            for (int looks = 0; pointer.HasValue && guard.AwaitEarlierInput() && window.Enabled; looks++)
            {
                Rectangle now = mark.Bounds;
                bool isStillOn = holder == null ? now == followed || now.Contains(pointer.Value) : followed.IsEmpty || now.Location == followed.Location;
                if (now.IsEmpty || isStillOn) return;
                if (looks == MaxFollowingLooks) throw new HelperException(ErrorCode.Obscured, KeepsMoving);
                // Within the control the pointer must not shift, or a press would become a drag.
                Point point = holder == null ? Landmark.Carry(pointer.Value, followed, now) : Landmark.CarryContent(pointer.Value, followed, now);
                // One look may catch it on its way.
                bool hasArrived = now == last && Window.At(point).Root == Window.At(pointer.Value).Root;
                last = now;
                if (!hasArrived) continue;
                guard.RequireUncovered(point, mark.Control.Exists ? mark.Control : window);
                Move(point);
                followed = now;
            }
        }

        /// <summary>The last leg of a drag. A drop zone or a placeholder may push its destination away as the drag begins.</summary>
        public void Glide(InputStep step)
        {
            Point start = lastPoint, first = new Point(step.x, step.y), end = first;
            // Once it is reached it may move to make room, as a card does that is sorted, and must then be left alone.
            bool follows = destination != null;
            for (int move = 1; move <= step.moves; move++)
            {
                Point? now = follows && !Covers(first, end) ? SettledPoint(destination, end, step.ms) : null;
                follows = now.HasValue;
                if (follows && now != end) RequireReachable(end = now.Value, new Window(step.over), step.ms);
                Move(new Point(Between(start.X, end.X, move, step.moves), Between(start.Y, end.Y, move, step.moves)));
                call.Pause(step.ms);
            }
            // A busy app would otherwise see the last moves only when the button is up.
            guard.AwaitEarlierInput();
        }

        public void RequireOverWindow()
        {
            POINT cursor;
            if (drifted && User32.GetCursorPos(out cursor)) guard.RequireUncovered(new Point(cursor.x, cursor.y), window);
        }

        public INPUT AtPointer(INPUT mouse)
        {
            return pointer.HasValue ? InputEvents.At(pointer.Value, Display.VirtualScreen, mouse) : mouse;
        }

        private static int Between(int from, int to, int move, int moves)
        {
            return from + (int)Math.Round((double)(to - from) * move / moves);
        }

        /// <summary>Whether the pointer is on the destination, whose point has gone from `first` to `end`.</summary>
        private bool Covers(Point first, Point end)
        {
            Rectangle bounds = destination.Element.FirstBounds;
            bounds.Offset(end - (Size)first);
            return bounds.Contains(lastPoint);
        }

        /// <summary>Null if the app does not say. A failure here would let go of the button wherever the pointer is.</summary>
        private Point? SettledPoint(AimedControl control, Point last, int pauseMs)
        {
            try
            {
                for (int looks = 0; looks < MaxFollowingLooks && guard.AwaitEarlierInput(); looks++)
                {
                    Point now = control.PointNow();
                    if (now == last) return now;
                    last = now;
                    call.Pause(pauseMs);
                }
            }
            catch (Exception error)
            {
                if (HelperException.From(error).Code != ErrorCode.Timeout) throw;
            }
            return null;
        }

        private void RequireReachable(Point point, Window over, int pauseMs)
        {
            if (over.Contains(Window.At(point))) return;
            Point grip = firstAim ?? lastPoint;
            Move(aimed == null ? grip : SettledPoint(aimed, grip, pauseMs) ?? grip);
            guard.AwaitEarlierInput();
            throw new HelperException(ErrorCode.Obscured, "the place to drop it moved out of reach, so it was let go where it was taken");
        }

        private void Move(Point point)
        {
            Func<bool> arrived = () =>
            {
                POINT cursor;
                return User32.GetCursorPos(out cursor) && cursor.x == point.X && cursor.y == point.Y;
            };
            call.ThrowIfCancelled();
            drifted = false;
            lastPoint = point;
            BorrowedPointer.NoteMove(point);
            InputEvents.Send(InputEvents.MoveTo(point, Display.VirtualScreen));
            pointer = call.WaitUntil(arrived, ArrivalMs) ? point : (Point?)null;
            if (pointer.HasValue) return;
            // Between monitors of different scale, an absolute move can miss.
            User32.SetCursorPos(point.X, point.Y);
            if (!call.WaitUntil(arrived, ArrivalMs)) throw new HelperException(ErrorCode.Obscured, "the pointer could not be moved to " + point.X + "," + point.Y);
        }
    }
}
