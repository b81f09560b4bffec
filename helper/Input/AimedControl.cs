using System;
using System.Drawing;

namespace DshComputer
{
    /// <summary>What a click or a drop is meant for. What the pointer brings up on its way may push it away, or lie over it.</summary>
    internal sealed class AimedControl
    {
        /// <summary>A control may rise or grow by this much under the pointer.</summary>
        private const int HoverPixels = 4;
        private readonly string key;
        private readonly Point point;
        private readonly Window window;
        private readonly ClickPoints points;

        /// <summary>A row or something drawn moves with this, and may have no bounds of its own to ask for.</summary>
        private readonly Landmark holder;
        private readonly bool wasFree;

        /// <summary>Make it before the pointer moves.</summary>
        public AimedControl(InputStep move, Window window, ClickPoints points)
        {
            this.window = window;
            this.points = points;
            key = move.key;
            point = new Point(move.x, move.y);
            Element = new Landmark(move, window, points);
            holder = move.hwnd == 0 ? new Landmark(Window.At(point)) : Element;
            // What covers a part of a standard control is a window, which the move itself checks for.
            wasFree = move.hwnd == 0 && new Window(move.over).Root.Id == move.over && !points.IsCovered(key, window, point);
        }

        public Landmark Element { get; private set; }

        public bool IsDisplaced()
        {
            return HasMoved(holder.FirstBounds, holder.Bounds) || HasMoved(Element.FirstBounds, Element.Bounds) || (wasFree && points.IsCovered(key, window, point));
        }

        /// <summary>Where the point that was aimed at is now, as far as that can be told.</summary>
        public Point PointNow()
        {
            Rectangle own = Element.Bounds, around = holder.Bounds;
            if (!own.IsEmpty && !Element.FirstBounds.IsEmpty) return HasMoved(Element.FirstBounds, own) ? Landmark.Carry(point, Element.FirstBounds, own) : point;
            return around.IsEmpty || holder.FirstBounds.IsEmpty ? point : Landmark.CarryContent(point, holder.FirstBounds, around);
        }

        private bool HasMoved(Rectangle old, Rectangle now)
        {
            bool isShifted = Math.Abs(now.X - old.X) > HoverPixels || Math.Abs(now.Y - old.Y) > HoverPixels;
            return !old.IsEmpty && (isShifted || (old.Contains(point) && !now.Contains(point)));
        }
    }
}
