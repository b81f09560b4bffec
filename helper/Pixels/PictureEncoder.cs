using System;
using System.Drawing;
using System.Drawing.Drawing2D;
using System.Drawing.Imaging;
using System.IO;

namespace DshComputer
{
    internal static class PictureEncoder
    {
        /// <summary>Fits the picture to the host's limits, so that nothing rescales it later and spoils its coordinates.</summary>
        public static EncodeResult Encode(Frame frame, EncodeArgs args)
        {
            Rectangle area = frame.Clip(args.region);
            double byArea = Math.Sqrt((double)args.maxPixels / area.Width / area.Height);
            double scale = Math.Min(Math.Max(1, args.scale), Math.Min(byArea, (double)args.maxSide / Math.Max(area.Width, area.Height)));
            var size = new Size(Math.Max(1, (int)(area.Width * scale)), Math.Max(1, (int)(area.Height * scale)));
            if (args.stretch > 1) size.Width = Math.Min(args.maxSide, (int)(size.Width * args.stretch));
            bool painted = args.marks != null || args.crosshair != null;
            bool asItIs = !painted && !args.textOnly && size == frame.Bounds.Size && area == frame.Bounds;
            using (Frame ink = args.textOnly ? TextInk.Extract(frame, area) : null)
            using (Bitmap picture = asItIs ? null : Resize(ink ?? frame, area, size))
            using (var stream = new MemoryStream())
            {
                if (ink != null && args.stretch > 1) TextInk.Thicken(picture);
                if (painted) MarkPainter.Paint(picture, area, args);
                (picture ?? frame.Bitmap).Save(stream, args.format == "jpeg" ? ImageFormat.Jpeg : ImageFormat.Png);
                string base64 = Convert.ToBase64String(stream.GetBuffer(), 0, (int)stream.Length);
                return new EncodeResult { base64 = base64, width = size.Width, height = size.Height, bounds = Box.Of(area) };
            }
        }

        /// <summary>A new bitmap of this part of the screen.</summary>
        public static Bitmap Resize(Frame frame, Rectangle area, Size size)
        {
            Rectangle source = frame.Local(area);
            if (size == area.Size) return frame.Bitmap.Clone(source, PixelFormat.Format32bppRgb);
            if (size.Width <= area.Width && size.Height <= area.Height) return Shrinker.Shrink(frame.Pixels(area), area.Size, size);
            var resized = new Bitmap(size.Width, size.Height, PixelFormat.Format32bppRgb);
            using (Graphics graphics = Graphics.FromImage(resized))
            using (var edges = new ImageAttributes())
            {
                // Without these the picture shifts by half a pixel and gains a dark rim.
                graphics.PixelOffsetMode = PixelOffsetMode.Half;
                edges.SetWrapMode(WrapMode.TileFlipXY);
                graphics.InterpolationMode = InterpolationMode.HighQualityBilinear;
                graphics.DrawImage(frame.Bitmap, new Rectangle(Point.Empty, size), source.X, source.Y, source.Width, source.Height, GraphicsUnit.Pixel, edges);
            }
            return resized;
        }
    }
}
