using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Finds buttons by their faces, not their edges: one face is one box, even where neighbours share a border.</summary>
    internal sealed class ShapeFinder
    {
        private const int MinSide = 11, MaxWidth = 900, MaxHeight = 160, MaxBorder = 4;
        private const int MaxBoxes = 300, MaxCandidates = 1500, MaxGlyphs = 200;
        private const int SameColour = 24, SamePage = 5, White = 250;

        private readonly int[] pixels;
        private readonly Rectangle all;

        private ShapeFinder(Frame frame)
        {
            pixels = frame.Pixels(frame.Bounds);
            all = frame.Local(frame.Bounds);
        }

        /// <summary>From top to bottom.</summary>
        public static BoxesResult Find(Frame frame)
        {
            var finder = new ShapeFinder(frame);
            List<Rectangle> faces = finder.Faces();
            List<Rectangle> shapes = finder.Shapes(faces).Take(MaxBoxes).ToList();
            IEnumerable<Rectangle> wells = faces.Where(face => shapes.Contains(finder.WithBorder(face))).Select(finder.WithoutBevel).Select(finder.WithoutCorners).Where(finder.IsWell);
            Func<Rectangle, Box> onScreen = shape => new Box { x = shape.X + frame.Bounds.X, y = shape.Y + frame.Bounds.Y, width = shape.Width, height = shape.Height };
            var marks = new FormMarks(finder.pixels, finder.all.Size);
            return new BoxesResult
            {
                boxes = shapes.Select(onScreen).ToArray(),
                wells = wells.Select(onScreen).ToArray(),
                underlines = marks.Underlines().Select(onScreen).ToArray(),
                ticks = marks.CheckBoxes().Select(box => new TickBox { bounds = onScreen(box.Key), isChecked = box.Value }).ToArray(),
            };
        }

        private List<Rectangle> Faces()
        {
            var faces = new List<Rectangle>();
            var glyphs = new List<Rectangle>();
            foreach (Patch patch in Patch.Surfaces(pixels, all.Size))
            {
                if (faces.Count == MaxCandidates) break;
                if (HasButtonSize(patch.Bounds) && (Silhouette.IsPlate(patch, all.Width) || Silhouette.IsFieldInUse(patch, all.Width)) && !IsHole(patch, glyphs)) faces.Add(patch.Bounds);
                if (!MayBeGlyph(patch)) continue;

                // Surfaces come from the top down, so a hole follows soon after its letter.
                if (glyphs.Count == MaxGlyphs) glyphs.RemoveAt(0);
                glyphs.Add(patch.Bounds);
            }
            return faces;
        }

        private IEnumerable<Rectangle> Shapes(List<Rectangle> faces)
        {
            List<Rectangle> plates = faces.Select(WithBorder).Distinct().ToList();
            return plates.Where(plate => !plates.Any(other => IsPartOf(plate, other)) && !IsLetter(plate, plates))
                .OrderBy(plate => plate.Y).ThenBy(plate => plate.X);
        }

        /// <summary>The lit sides of a sunken border may be as white as the face. The face's bounds then take in the shaded sides.</summary>
        private Rectangle WithoutBevel(Rectangle face)
        {
            int colour = At(face.Right - MaxBorder, face.Y + (face.Height / 2));
            Func<IEnumerable<int>, bool> isBorder = line => line.Count(pixel => Rgb.Distance(pixel, colour) > SamePage) >= line.Count() - 1;
            for (int step = 0; step < 2; step++)
            {
                Rectangle box = face;
                int left = isBorder(Enumerable.Range(box.Y, box.Height).Select(y => At(box.X, y))) ? 1 : 0;
                int top = isBorder(Enumerable.Range(box.X, box.Width).Select(x => At(x, box.Y))) ? 1 : 0;
                face = Rectangle.FromLTRB(box.X + left, box.Y + top, box.Right, box.Bottom);
            }
            return face;
        }

        /// <summary>The part of a face that its rounded corners leave free.</summary>
        private Rectangle WithoutCorners(Rectangle face)
        {
            int colour = At(face.Right - 1, face.Y + (face.Height / 2)), inset = 0;
            while (inset < face.Height / 4 && Rgb.Distance(At(face.Right - 1 - inset, face.Y + inset), colour) > SameColour) inset++;
            return Rectangle.Inflate(face, -inset, -inset);
        }

        /// <summary>Of one colour from top to bottom, and either white or set off by a line.</summary>
        private bool IsWell(Rectangle inside)
        {
            int x = inside.Right - 1, colour = At(x, inside.Y);
            if (Rgb.Distance(colour, At(x, inside.Bottom - 1)) > SamePage) return false;
            if (Rgb.Brightness(colour) >= White) return true;
            int reach = Math.Min(inside.Y, (inside.Height / 2) + MaxBorder);
            int[] upwards = Enumerable.Range(1, reach).Select(step => At(inside.X + (inside.Width / 2), inside.Y - step))
                .SkipWhile(pixel => Rgb.Distance(pixel, colour) <= SamePage).Take(MaxBorder).ToArray();
            return upwards.Any(pixel => Rgb.Distance(pixel, upwards[0]) > SameColour);
        }

        private bool HasButtonSize(Rectangle box)
        {
            // The holes in O, D and 0 are taller than they are wide.
            return box.Height >= MinSide && box.Width >= Math.Max(MinSide, 0.85 * box.Height)
                && box.Width <= MaxWidth && box.Height <= MaxHeight && box.Width < all.Width;
        }

        /// <summary>Strokes that are heavier for their size than a button's border.</summary>
        private static bool MayBeGlyph(Patch patch)
        {
            Rectangle box = patch.Bounds;
            return box.Width > MinSide && box.Height > MinSide && box.Height <= MaxHeight && box.Width <= 2 * box.Height
                && patch.Count >= 3 * (box.Width + box.Height) && patch.Count >= 0.22 * box.Width * box.Height;
        }

        /// <summary>Whether the page shows through a large letter here.</summary>
        private bool IsHole(Patch patch, List<Rectangle> glyphs)
        {
            return glyphs.Any(glyph => glyph.Contains(patch.Bounds)
                && Rgb.Distance(pixels[patch[0]], At(Math.Max(0, glyph.X - 2), Math.Max(0, glyph.Y - 2))) <= SamePage);
        }

        /// <summary>An inner face, or a button's icon. A toolbar is much longer than its buttons, so they are kept.</summary>
        private static bool IsPartOf(Rectangle inner, Rectangle outer)
        {
            return inner != outer && outer.Contains(inner) && outer.Width < 2 * inner.Width && outer.Height < 2 * inner.Height;
        }

        private Rectangle WithBorder(Rectangle face)
        {
            int x = face.X + (face.Width / 2), y = face.Y + (face.Height / 2);
            int border = Math.Min(
                Math.Min(Thickness(face.Left - 1, y, -1, 0), Thickness(face.Right, y, 1, 0)),
                Math.Min(Thickness(x, face.Top - 1, 0, -1), Thickness(x, face.Bottom, 0, 1)));
            return Rectangle.Inflate(face, border, border);
        }

        /// <summary>How far the colour at this point goes on; 0 if that is too far for a border.</summary>
        private int Thickness(int x, int y, int stepX, int stepY)
        {
            for (int steps = 1; steps <= MaxBorder && all.Contains(x, y) && all.Contains(x + (steps * stepX), y + (steps * stepY)); steps++)
            {
                if (Rgb.Distance(At(x, y), At(x + (steps * stepX), y + (steps * stepY))) > SameColour) return steps;
            }
            return 0;
        }

        /// <summary>A boxy character has more of its ink right beside it, which belongs to no other shape.</summary>
        private bool IsLetter(Rectangle shape, List<Rectangle> plates)
        {
            if (shape.Width > 2 * shape.Height) return false;

            // Square Chinese characters stand far apart. Unlike most buttons, they have the page's colour inside.
            int page = At(Math.Max(0, shape.X - MaxBorder), Math.Max(0, shape.Y - MaxBorder));
            bool hollow = Enumerable.Range(1, 3).Any(inset => Rgb.Distance(At(shape.X + inset, shape.Y + inset), page) <= SamePage);
            Rectangle around = Rectangle.Intersect(all, Rectangle.Inflate(shape, hollow ? Math.Min(shape.Height, 20) : shape.Height / 3, 0));
            List<Rectangle> taken = plates.Where(plate => plate.IntersectsWith(around) && (plate == shape || !plate.Contains(shape)))
                .Select(plate => Rectangle.Inflate(plate, 2, 2)).ToList();

            // A smoothed stroke has a pale fringe, so its colour is the strongest near the edge.
            int ink = Enumerable.Range(Math.Max(0, shape.X - 2), 3).Select(x => At(x, shape.Y + (shape.Height / 2))).OrderBy(colour => Rgb.Distance(colour, page)).Last();
            int strokes = 0, tolerance = hollow ? Rgb.Distance(ink, page) / 3 : SameColour;
            for (int x = around.Left; x < around.Right; x++)
            {
                if (x >= shape.Left && x < shape.Right) continue;
                int count = Enumerable.Range(around.Y, around.Height).Count(y => Rgb.Distance(At(x, y), ink) <= tolerance && !taken.Any(plate => plate.Contains(x, y)));

                // A full column is a separator or a background.
                if (count < around.Height) strokes += count;
            }
            return strokes >= shape.Height / 3;
        }

        private int At(int x, int y)
        {
            return pixels[(y * all.Width) + x];
        }
    }
}
