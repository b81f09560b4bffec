using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// A WPF field keeps showing a value that its binding has refused, and UI Automation is told nothing. The only sign is what
    /// is drawn around the field: a red frame, or the red message of the app's own error template. What is less telling is
    /// handed on as signs, to be compared with how the field looked before.
    /// </summary>
    internal static class ErrorMarks
    {
        /// <summary>How far from a field's edge its frame may lie, at up to 300%.</summary>
        private const int FrameReach = 4;
        private const int MessageReach = 30;
        private const int MinRedness = 90;

        /// <summary>A tooltip or the edge of a panel may hide one side.</summary>
        private const int MinSides = 3;

        public static void Find(UiaSession uia, Window window, List<Node> nodes)
        {
            List<Node> fields = nodes.Where(IsShownField).ToList();
            Rectangle area = Rectangle.Intersect(window.ClientBounds, Display.VirtualScreen);
            if (area.Width <= 0 || area.Height <= 0) return;
            List<Node> messages = nodes.Where(layer => fields.Count > 0 && HasAdornerLayer(layer)).SelectMany(layer => TextsOver(uia, layer)).ToList();
            using (Frame frame = ScreenCopy.OfWindows(area, new[] { window.Root }))
            {
                var invalid = new HashSet<Node>(fields.Where(field => IsFramed(frame, field.bounds.ToRectangle())));
                foreach (Node field in invalid.Where(framed => !IsFramedOutside(frame, framed.bounds.ToRectangle()))) field.markDoubt = "border";
                foreach (Node message in messages.Where(text => HoldsRed(frame, text.bounds.ToRectangle())))
                {
                    Node field = FieldOf(message, fields);
                    if (field == null) continue;
                    invalid.Add(field);
                    field.problem = message.name;
                    field.markDoubt = null;
                }
                foreach (Node field in invalid)
                {
                    field.states.Add("invalid");
                    field.problem = field.problem ?? field.description;
                }
                MarkCovered(window.Root, area, fields.Except(invalid));
                if (fields.Count > 0) AddSigns(frame, fields, messages, nodes.Where(IsShownText));
                Contrast.Measure(frame, window.Root, nodes);
            }
        }

        private static void AddSigns(Frame frame, List<Node> fields, List<Node> messages, IEnumerable<Node> texts)
        {
            foreach (Node field in fields)
            {
                Rectangle box = field.bounds.ToRectangle();
                foreach (string kind in WarningColours.Around(frame, box)) Add(field, kind, null);
                if (Crossings(box).Count(crossing => HasLineOutside(frame, crossing, box)) >= MinSides) Add(field, "frame", null);
            }
            foreach (Node message in messages)
            {
                Node field = FieldOf(message, fields);
                bool isPlaceholder = field != null && string.IsNullOrEmpty(field.value) && Gap(field, message) < -FrameReach;
                if (field != null && !isPlaceholder) Add(field, "overlay", message.name);
            }
            foreach (Node text in texts)
            {
                bool isWarm = WarningColours.IsWarmText(PixelsIn(frame, text.bounds.ToRectangle()));
                Node field = FieldOf(text, fields);
                if (field != null && !field.bounds.ToRectangle().Contains(text.bounds.ToRectangle())) Add(field, isWarm ? "alarm" : "text", text.name);
                else if (isWarm) Add(text, "colour", null);
            }
        }

        private static void Add(Node node, string kind, string text)
        {
            node.signs = node.signs ?? new List<Sign>();
            node.signs.Add(new Sign { kind = kind, text = text });
        }

        /// <summary>The field that a text stands closest to, if any is near.</summary>
        private static Node FieldOf(Node message, List<Node> fields)
        {
            return fields.Where(candidate => Gap(candidate, message) <= MessageReach).OrderBy(candidate => Offset(candidate, message)).FirstOrDefault();
        }

        private static bool IsShownText(Node node)
        {
            return node.type == UiaControlType.Text && node.name != null && node.bounds != null && !node.states.Contains("offscreen");
        }

        /// <summary>Whether the part of a crossing that lies outside the field is of more than one colour.</summary>
        private static bool HasLineOutside(Frame frame, Rectangle crossing, Rectangle box)
        {
            int[] pixels = PixelsIn(frame, crossing);
            bool startsOutside = !box.Contains(crossing.Location);
            int[] outside = (startsOutside ? pixels.Take(FrameReach) : pixels.Skip(FrameReach)).ToArray();
            return outside.Any(pixel => Rgb.Distance(pixel, outside[0]) >= MinRedness / 2);
        }

        private static void MarkCovered(Window root, Rectangle area, IEnumerable<Node> fields)
        {
            using (Region covers = Visibility.OfOthers(area, other => other == root || Overlays.IsOf(other, root) || WindowKind.IsPopupOf(other, root)))
            {
                foreach (Node field in fields)
                {
                    if (Crossings(field.bounds.ToRectangle()).Count(crossing => !covers.IsVisible(crossing)) < MinSides) field.markDoubt = "covered";
                }
            }
        }

        private static bool IsShownField(Node node)
        {
            return WpfFields.IsField(node) && node.bounds != null && !node.states.Contains("offscreen");
        }

        private static bool HasAdornerLayer(Node node)
        {
            return node.hwnd != 0 || node.className == "ScrollViewer";
        }

        /// <summary>An error template's text is no control, so only the raw view has it.</summary>
        private static IEnumerable<Node> TextsOver(UiaSession uia, Node layer)
        {
            IUIAutomationCacheRequest request = WpfFields.RawRequest(uia, TreeScope.Element | TreeScope.Children, UiaProperty.ControlType, UiaProperty.IsControlElement);
            IUIAutomationElement[] texts = layer.Element.BuildUpdatedCache(request).GetCachedChildren().Items()
                .Where(child => !child.Is(UiaProperty.IsControlElement) && child.Cached<int>(UiaProperty.ControlType) == UiaControlType.Text)
                .ToArray();
            IUIAutomationCacheRequest details = WpfFields.RawRequest(uia, TreeScope.Element, UiaProperty.Name, UiaProperty.BoundingRectangle, UiaProperty.IsOffscreen);
            return texts.Select(text => text.BuildUpdatedCache(details))
                .Where(text => !text.Is(UiaProperty.IsOffscreen))
                .Select(text => new Node { name = Node.Shorten(text.Cached<string>(UiaProperty.Name)), bounds = NodeReader.Bounds(text) })
                .Where(text => text.bounds != null && !string.IsNullOrEmpty(text.name));
        }

        private static int Gap(Node field, Node message)
        {
            Rectangle one = field.bounds.ToRectangle(), other = message.bounds.ToRectangle();
            return Math.Max(Math.Max(one.Left - other.Right, other.Left - one.Right), Math.Max(one.Top - other.Bottom, other.Top - one.Bottom));
        }

        /// <summary>A message takes no room, so one below its field may lie over the next. It starts at the edge of its own.</summary>
        private static int Offset(Node field, Node message)
        {
            Rectangle one = field.bounds.ToRectangle(), other = message.bounds.ToRectangle();
            bool isBeside = other.Left >= one.Right - FrameReach || other.Right <= one.Left + FrameReach;
            if (isBeside) return Math.Abs(one.Top + one.Bottom - other.Top - other.Bottom) / 2 + (Math.Max(0, Gap(field, message)) / FrameReach);
            return Math.Min(Math.Abs(other.Top - one.Bottom), Math.Abs(one.Top - other.Bottom) + FrameReach);
        }

        private static bool IsFramed(Frame frame, Rectangle box)
        {
            return Crossings(box).Count(crossing => IsCrossedByLine(PixelsIn(frame, crossing))) >= MinSides;
        }

        /// <summary>An error template is drawn around a field. Its own border lies within it, and may always be red.</summary>
        private static bool IsFramedOutside(Frame frame, Rectangle box)
        {
            return Crossings(box).Count(crossing => PixelsIn(frame, crossing).Count(IsRed) > PixelsIn(frame, Rectangle.Intersect(crossing, box)).Count(IsRed)) >= MinSides;
        }

        /// <summary>A short line across the middle of each edge.</summary>
        private static Rectangle[] Crossings(Rectangle box)
        {
            int x = box.Left + (box.Width / 2), y = box.Top + (box.Height / 2);
            const int Across = 2 * FrameReach;
            return new[]
            {
                new Rectangle(x, box.Top - FrameReach, 1, Across), new Rectangle(x, box.Bottom - FrameReach, 1, Across),
                new Rectangle(box.Left - FrameReach, y, Across, 1), new Rectangle(box.Right - FrameReach, y, Across, 1),
            };
        }

        /// <summary>Red that reaches either end is a background.</summary>
        private static bool IsCrossedByLine(int[] pixels)
        {
            return pixels.Any(IsRed) && !IsRed(pixels[0]) && !IsRed(pixels[pixels.Length - 1]);
        }

        private static bool HoldsRed(Frame frame, Rectangle box)
        {
            int[] pixels = PixelsIn(frame, box);
            return pixels.Any(IsRed) && (IsRed(pixels[0]) || WarningColours.IsWarmText(pixels));
        }

        private static int[] PixelsIn(Frame frame, Rectangle box)
        {
            box.Intersect(frame.Bounds);
            return box.Width > 0 && box.Height > 0 ? frame.Pixels(box) : Array.Empty<int>();
        }

        /// <summary>Orange, which themes use for the focus, has far more green than blue.</summary>
        private static bool IsRed(int pixel)
        {
            int red = pixel >> 16, green = (pixel >> 8) & 0xFF, blue = pixel & 0xFF;
            return red - Math.Max(green, blue) >= MinRedness && Math.Abs(green - blue) < MinRedness / 2;
        }
    }
}
