using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Sets a part of a frame on a wider page of its own background, so that OCR sees no border and no neighbour.</summary>
    internal static class Cutout
    {
        private const int Margin = 12;

        public static CutoutResult Make(FrameStore store, CutoutArgs args)
        {
            Frame source = store.Get(args.frame);
            Rectangle area = source.Clip(args.region);
            int background = source.Pixels(area).GroupBy(pixel => pixel).OrderByDescending(same => same.Count()).First().Key;
            var page = new Frame(Rectangle.Inflate(area, Margin, Margin), source.Method);
            using (Graphics graphics = Graphics.FromImage(page.Bitmap))
            {
                graphics.Clear(Color.FromArgb(255, Color.FromArgb(background)));
                graphics.DrawImage(source.Bitmap, page.Local(area), source.Local(area), GraphicsUnit.Pixel);
            }
            return new CutoutResult { frame = store.Add(page, false), bounds = Box.Of(page.Bounds), hash = page.Hash() };
        }
    }
}
