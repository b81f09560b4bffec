using System;
using System.Drawing;

namespace DshComputer
{
    /// <summary>What a click is meant for. What the pointer's arrival brings up may push it away, or lie over it.</summary>
    internal sealed class AimedControl
    {
        /// <summary>A control may rise or grow by this much under the pointer.</summary>
        private const int HoverPixels = 4;
        private readonly string key;
        private readonly Point point;
        private readonly Window window;
        private readonly ClickPoints points;

        /// <summary>A row or something drawn moves with this, and may have no bounds of its own to ask for.</summary>
        private readonly Window holder;
        private readonly Rectangle firstHolderBounds;
        private readonly bool wasFree;

        /// <summary>Make it before the pointer moves.</summary>
        public AimedControl(InputStep move, Window window, ClickPoints points)
        {
            this.window = window;
            this.points = points;
            key = move.key;
            point = new Point(move.x, move.y);
            Control = new Window(move.hwnd);
            holder = move.hwnd == 0 ? Window.At(point) : Control;
            firstHolderBounds = BoundsOf(holder);
            FirstBounds = Bounds;
            // What covers a part of a standard control is a window, which the move itself checks for.
            wasFree = move.hwnd == 0 && new Window(move.over).Root.Id == move.over && !points.IsCovered(key, window, point);
        }

        /// <summary>None unless it is a window of its own.</summary>
        public Window Control { get; private set; }

        public Rectangle FirstBounds { get; private set; }

        /// <summary>Empty if it has gone or does not say.</summary>
        public Rectangle Bounds
        {
            get { return Control.Id == 0 ? points.BoundsNow(key, window) : BoundsOf(Control); }
        }

        public bool IsDisplaced()
        {
            return HasMoved(firstHolderBounds, BoundsOf(holder)) || HasMoved(FirstBounds, Bounds) || (wasFree && points.IsCovered(key, window, point));
        }

        private static Rectangle BoundsOf(Window control)
        {
            return control.Visible ? control.OuterBounds : Rectangle.Empty;
        }

        private bool HasMoved(Rectangle old, Rectangle now)
        {
            bool isShifted = Math.Abs(now.X - old.X) > HoverPixels || Math.Abs(now.Y - old.Y) > HoverPixels;
            return !old.IsEmpty && (isShifted || (old.Contains(point) && !now.Contains(point)));
        }
    }
}
