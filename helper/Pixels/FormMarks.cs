using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Finds the parts of a drawn form that have no face to know them by: check boxes, and the lines under fields.</summary>
    internal sealed class FormMarks
    {
        private const int MinSide = 10, MaxSide = 40, MaxCorner = 4, Margin = 3;
        private const int MinLine = 48, MaxLineThickness = 3, MaxFound = 200;

        /// <summary>The lit side of a bevel is only just paler than the page.</summary>
        private const int Edge = 10, SameColour = 24, Ink = 80, Pale = 48;

        private readonly int[] pixels;
        private readonly Rectangle inner;
        private readonly int width;

        public FormMarks(int[] pixels, Size size)
        {
            this.pixels = pixels;
            width = size.Width;
            inner = Rectangle.Inflate(new Rectangle(Point.Empty, size), -2 * Margin, -2 * Margin);
        }

        /// <summary>Each small square that stands free and is empty, or holds a tick or a cross, with whether it does.</summary>
        public IEnumerable<KeyValuePair<Rectangle, bool>> CheckBoxes()
        {
            var found = new List<KeyValuePair<Rectangle, bool>>();
            foreach (Rectangle top in Edges(Edge).Where(edge => edge.Width >= MinSide - MaxCorner && edge.Width <= MaxSide))
            {
                if (found.Count == MaxFound) break;
                if (found.Any(known => known.Key.IntersectsWith(top))) continue;
                Rectangle square = SquaresUnder(top).FirstOrDefault(IsOutlined);
                bool? isChecked = square.IsEmpty ? null : StateOf(square);
                if (isChecked.HasValue) found.Add(new KeyValuePair<Rectangle, bool>(square, isChecked.Value));
            }
            return found;
        }

        /// <summary>Thin lines whose ends turn no corner.</summary>
        public IEnumerable<Rectangle> Underlines()
        {
            return Edges(SameColour).Where(edge => edge.Width >= MinLine && edge.Left > inner.Left && edge.Right < inner.Right && IsUnderline(edge)).Take(MaxFound);
        }

        /// <summary>The runs of pixels that differ from those above them.</summary>
        private IEnumerable<Rectangle> Edges(int contrast)
        {
            for (int y = inner.Top; y < inner.Bottom; y++)
            {
                int start = inner.Left;
                for (int x = inner.Left; x <= inner.Right; x++)
                {
                    if (x < inner.Right && Rgb.Distance(At(x, y), At(x, y - 1)) > contrast) continue;
                    if (x > start) yield return new Rectangle(start, y, x - start, 1);
                    start = x + 1;
                }
            }
        }

        private bool IsUnderline(Rectangle line)
        {
            int page = At(line.Right - 1, line.Y - 1);
            int[] columns = { line.Left - 1, line.Left, line.Right - 1, line.Right };
            // A text or a caret may start right above the left end, but not below it or beyond it.
            return columns.All(x => IsLike(At(x, line.Y + MaxLineThickness), page))
                && new[] { line.Left - 1, line.Right - 1, line.Right }.All(x => IsLike(At(x, line.Y - Margin), page))
                && IsLike(At(line.Right + Margin, line.Y), page);
        }

        /// <summary>A rounded or bevelled corner shortens the top edge.</summary>
        private IEnumerable<Rectangle> SquaresUnder(Rectangle top)
        {
            for (int lost = 0; lost <= 2 * MaxCorner && lost < top.Width; lost++)
            {
                var square = new Rectangle(top.X - (lost / 2), top.Y, top.Width + lost, top.Width + lost);
                if (square.Width >= MinSide && inner.Contains(square)) yield return square;
            }
        }

        /// <summary>Whether the middle of each side stands out from the page, which goes on all round it.</summary>
        private bool IsOutlined(Rectangle square)
        {
            int page = At(square.X + (square.Width / 2), square.Y - 1);
            for (int along = square.Width / 4; along < square.Width - (square.Width / 4); along++)
            {
                int x = square.X + along, y = square.Y + along;
                if (!IsSide(page, square.Left, y, -1, 0) || !IsSide(page, square.Right - 1, y, 1, 0) || !IsSide(page, x, square.Bottom - 1, 0, 1)) return false;
            }
            return true;
        }

        private bool IsSide(int page, int x, int y, int outX, int outY)
        {
            bool standsOut = Rgb.Distance(At(x, y), page) > Edge || Rgb.Distance(At(x - outX, y - outY), page) > Edge;
            return standsOut && IsLike(At(x + outX, y + outY), page) && IsLike(At(x + (2 * outX), y + (2 * outY)), page);
        }

        /// <summary>Null for a swatch, an icon or a square letter.</summary>
        private bool? StateOf(Rectangle square)
        {
            int border = Math.Max(2, square.Width / 7), side = square.Width - (2 * border);
            int[] inside = Enumerable.Range(0, side * side).Select(at => At(square.X + border + (at % side), square.Y + border + (at / side))).ToArray();
            int face = inside.OrderBy(Rgb.Brightness).ElementAt(inside.Length / 2);
            Point[] ink = Enumerable.Range(0, inside.Length).Where(at => Rgb.Distance(inside[at], face) >= Ink).Select(at => new Point(at % side, at / side)).ToArray();
            if (ink.Length > 0) return IsTick(ink, side) || IsCross(ink, side) ? true : (bool?)null;
            int outline = At(square.X + (square.Width / 2), square.Y);
            return Rgb.Chroma(face) <= Pale && !IsLike(outline, face) ? false : (bool?)null;
        }

        /// <summary>One stroke that falls to the left of the middle, and then rises to its highest at the right.</summary>
        private static bool IsTick(Point[] ink, int side)
        {
            int left = ink.Min(dot => dot.X), right = ink.Max(dot => dot.X), top = ink.Min(dot => dot.Y), bottom = ink.Max(dot => dot.Y);
            double low = ink.Where(dot => dot.Y == bottom).Average(dot => dot.X), high = ink.Where(dot => dot.Y == top).Average(dot => dot.X);
            int span = right - left;
            return 2 * span >= side - 1 && 3 * (bottom - top) >= side && low - left <= 0.55 * span && high - left >= 0.7 * span
                && ink.Where(dot => dot.X == left).Min(dot => dot.Y) < bottom && ink.Where(dot => dot.X == right).Max(dot => dot.Y) <= (top + bottom) / 2;
        }

        private static bool IsCross(Point[] ink, int side)
        {
            double x = ink.Average(dot => dot.X), y = ink.Average(dot => dot.Y), slack = Math.Max(1.5, side / 6.0);
            IEnumerable<Point> ends = ink.Where(dot => Math.Min(Math.Abs(dot.X - x), Math.Abs(dot.Y - y)) >= side / 4.0);
            return ink.All(dot => Math.Abs(Math.Abs(dot.X - x) - Math.Abs(dot.Y - y)) <= slack) && ends.Select(dot => (dot.X < x ? 1 : 0) + (dot.Y < y ? 2 : 0)).Distinct().Count() == 4;
        }

        private static bool IsLike(int one, int other)
        {
            return Rgb.Distance(one, other) <= SameColour;
        }

        private int At(int x, int y)
        {
            return pixels[(y * width) + x];
        }
    }
}
