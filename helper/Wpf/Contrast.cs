using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>
    /// Measures how clearly each small element is drawn. The panel that a WPF app lays over its page, behind a question or while it
    /// is busy, is no element, and UI Automation's hit test goes through it.
    /// </summary>
    internal static class Contrast
    {
        private const int MaxSamples = 300;
        private const int MaxPixels = 50000;

        public static void Measure(Frame frame, Window root, IEnumerable<Node> nodes)
        {
            using (Region others = Visibility.OfOthers(frame.Bounds, other => other == root || Overlays.IsOf(other, root)))
            {
                foreach (Node node in nodes.Where(IsSample).OrderBy(sample => sample.depth).Take(MaxSamples))
                {
                    Rectangle box = node.bounds.ToRectangle();
                    if (frame.Bounds.Contains(box) && !others.IsVisible(box)) Fill(node, frame.Pixels(box));
                }
            }
        }

        private static bool IsSample(Node node)
        {
            int pixels = node.bounds == null ? 0 : node.bounds.width * node.bounds.height;
            return pixels > 0 && pixels <= MaxPixels && !node.states.Contains("offscreen") && node.Children.All(child => child.Children.Count == 0);
        }

        /// <summary>The paper is the commonest brightness, and the ink the one furthest from it.</summary>
        private static void Fill(Node node, int[] pixels)
        {
            var counts = new int[256];
            foreach (int pixel in pixels) counts[Rgb.Brightness(pixel)]++;
            int paper = Array.IndexOf(counts, counts.Max());
            int darker = Array.FindIndex(counts, count => count > 0) - paper, brighter = Array.FindLastIndex(counts, count => count > 0) - paper;
            node.contrast = brighter > -darker ? brighter : darker;
            node.paper = paper;
        }
    }
}
