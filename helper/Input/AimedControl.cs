using System;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>What a click is meant for. A hint that the pointer brings up may push it away, and put something else in its place.</summary>
    internal sealed class AimedControl
    {
        /// <summary>A control may rise or grow by this much under the pointer.</summary>
        private const int HoverPixels = 4;
        private readonly Func<Rectangle>[] looks;
        private readonly Rectangle[] before;
        private readonly Point point;

        /// <summary>Make it before the pointer moves. A row or something drawn also moves with the control that holds it.</summary>
        public AimedControl(InputStep move, Window window, ClickPoints points)
        {
            point = new Point(move.x, move.y);
            Control = new Window(move.hwnd);
            Window control = move.hwnd == 0 ? Window.At(point) : Control;
            Func<Rectangle> ofControl = () => control.Visible ? control.OuterBounds : Rectangle.Empty;
            looks = move.hwnd == 0 ? new[] { () => points.BoundsNow(move.key, window), ofControl } : new[] { ofControl };
            before = looks.Select(look => look()).ToArray();
        }

        /// <summary>None unless it is a window of its own.</summary>
        public Window Control { get; private set; }

        /// <summary>Where it is now. Empty if it has gone or does not say.</summary>
        public Rectangle Bounds
        {
            get { return looks[0](); }
        }

        /// <summary>Where it was before the pointer moved.</summary>
        public Rectangle FirstBounds
        {
            get { return before[0]; }
        }

        public bool HasMoved()
        {
            return before.Where((old, look) => !old.IsEmpty && Differ(old, looks[look]())).Any();
        }

        private bool Differ(Rectangle old, Rectangle now)
        {
            return Math.Abs(now.X - old.X) > HoverPixels || Math.Abs(now.Y - old.Y) > HoverPixels || (old.Contains(point) && !now.Contains(point));
        }
    }
}
