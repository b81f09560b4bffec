using System;
using System.Drawing;
using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using System.Linq;
using System.Runtime.InteropServices;

namespace DshComputer
{
    /// <summary>Pixels at full resolution, with the place on the screen that they came from.</summary>
    internal sealed class Frame : IDisposable
    {
        private Rectangle[] withheld = Array.Empty<Rectangle>();

        public Frame(Rectangle bounds, string method)
        {
            Bounds = bounds;
            Method = method;
            Bitmap = new Bitmap(bounds.Width, bounds.Height, PixelFormat.Format32bppRgb);
        }

        public Bitmap Bitmap { get; private set; }
        public Rectangle Bounds { get; private set; }
        public string Method { get; private set; }

        public bool DrawWithGdi(Func<IntPtr, bool> draw)
        {
            using (Graphics graphics = Graphics.FromImage(Bitmap))
            {
                IntPtr dc = graphics.GetHdc();
                try
                {
                    return draw(dc);
                }
                finally
                {
                    graphics.ReleaseHdc(dc);
                }
            }
        }

        /// <summary>Copies the other frame to where it lies on the screen.</summary>
        public void Draw(Frame other)
        {
            Rectangle shared = Rectangle.Intersect(Bounds, other.Bounds);
            if (shared.Width == 0 || shared.Height == 0) return;
            using (Graphics graphics = Graphics.FromImage(Bitmap))
            {
                graphics.DrawImage(other.Bitmap, Local(shared), other.Local(shared), GraphicsUnit.Pixel);
            }
        }

        public void PaintOver(Rectangle area)
        {
            using (Graphics graphics = Graphics.FromImage(Bitmap)) graphics.FillRectangle(Brushes.Gray, Local(area));
        }

        public void PaintOver(Region region)
        {
            foreach (Rectangle part in Parts(region)) PaintOver(part);
        }

        /// <summary>Paints over what other windows show.</summary>
        public void Withhold(Region region)
        {
            withheld = Parts(region);
            foreach (Rectangle part in withheld) PaintOver(part);
        }

        public bool Withholds(Rectangle area)
        {
            return withheld.Any(area.IntersectsWith);
        }

        /// <summary>Whether this part of the screen is all one colour, as a capture that failed silently is.</summary>
        public bool IsFlat(Rectangle area)
        {
            area.Intersect(Bounds);
            if (area.Width == 0 || area.Height == 0) return true;
            BitmapData data = Bitmap.LockBits(Local(area), ImageLockMode.ReadOnly, Bitmap.PixelFormat);
            try
            {
                var row = new int[data.Width];
                int first = Marshal.ReadInt32(data.Scan0);
                for (int y = 0; y < data.Height; y++)
                {
                    Marshal.Copy(data.Scan0 + (y * data.Stride), row, 0, row.Length);
                    if (Array.Exists(row, pixel => ((pixel ^ first) & 0xFFFFFF) != 0)) return false;
                }
                return true;
            }
            finally
            {
                Bitmap.UnlockBits(data);
            }
        }

        /// <summary>A copy of this part of the screen, which must lie in the frame: 0xRRGGBB, row by row.</summary>
        public int[] Pixels(Rectangle area)
        {
            var pixels = new int[area.Width * area.Height];
            BitmapData data = Bitmap.LockBits(Local(area), ImageLockMode.ReadOnly, Bitmap.PixelFormat);
            for (int y = 0; y < data.Height; y++) Marshal.Copy(data.Scan0 + (y * data.Stride), pixels, y * area.Width, area.Width);
            Bitmap.UnlockBits(data);
            for (int index = 0; index < pixels.Length; index++) pixels[index] &= 0xFFFFFF;
            return pixels;
        }

        /// <summary>FNV-1a, a pixel at a time.</summary>
        public string Hash()
        {
            ulong hash = 14695981039346656037;
            var row = new int[Bounds.Width];
            BitmapData data = Bitmap.LockBits(Local(Bounds), ImageLockMode.ReadOnly, Bitmap.PixelFormat);
            for (int y = 0; y < data.Height; y++)
            {
                Marshal.Copy(data.Scan0 + (y * data.Stride), row, 0, row.Length);
                foreach (int pixel in row) hash = unchecked((hash ^ (uint)(pixel & 0xFFFFFF)) * 1099511628211);
            }
            Bitmap.UnlockBits(data);
            return hash.ToString("x", null);
        }

        /// <summary>The part of a requested region that the frame holds; all of the frame for none.</summary>
        public Rectangle Clip(Box region)
        {
            Rectangle area = region == null ? Bounds : Rectangle.Intersect(Bounds, region.ToRectangle());
            if (area.Width == 0 || area.Height == 0) throw new HelperException(ErrorCode.InvalidArgument, "region: it lies outside what was captured");
            return area;
        }

        public void Dispose()
        {
            Bitmap.Dispose();
        }

        public Rectangle Local(Rectangle area)
        {
            area.Offset(-Bounds.X, -Bounds.Y);
            return area;
        }

        private static Rectangle[] Parts(Region region)
        {
            using (var identity = new Matrix()) return region.GetRegionScans(identity).Select(Rectangle.Round).ToArray();
        }
    }
}
