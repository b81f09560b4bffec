using System.Drawing;

namespace DshComputer
{
    /// <summary>An element whose place is watched while the pointer works. Make it before the pointer moves.</summary>
    internal sealed class Landmark
    {
        private readonly string key;
        private readonly Window window;
        private readonly ClickPoints points;

        public Landmark(InputStep step, Window window, ClickPoints points) : this(new Window(step.hwnd))
        {
            key = step.key;
            this.window = window;
            this.points = points;
            FirstBounds = Bounds;
        }

        public Landmark(Window control)
        {
            Control = control;
            FirstBounds = Bounds;
        }

        /// <summary>None unless it is a window of its own.</summary>
        public Window Control { get; private set; }

        public Rectangle FirstBounds { get; private set; }

        /// <summary>Empty if it has gone or does not say.</summary>
        public Rectangle Bounds
        {
            get
            {
                if (Control.Id == 0 && key != null) return points.BoundsNow(key, window);
                return Control.Visible ? Control.OuterBounds : Rectangle.Empty;
            }
        }

        /// <summary>Where a point of something is after it has moved. If it has also changed its size, that is its middle.</summary>
        public static Point Carry(Point point, Rectangle old, Rectangle now)
        {
            return now.Location + (old.Size == now.Size ? (Size)point - (Size)old.Location : new Size(now.Width / 2, now.Height / 2));
        }

        /// <summary>The same for a point of its content, which keeps its distance from the top left corner.</summary>
        public static Point CarryContent(Point point, Rectangle old, Rectangle now)
        {
            return point + (Size)now.Location - (Size)old.Location;
        }
    }
}
