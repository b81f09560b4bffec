using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Tries points within one element, until a hit test gives that element or a part of it that does nothing by itself.</summary>
    internal sealed class PointSearch
    {
        private const int EdgePixels = 4;
        private static readonly int[] RowTypes = { UiaControlType.ListItem, UiaControlType.TreeItem, UiaControlType.DataItem };

        /// <summary>Edit is not among them, since that is also the type of a plain cell, such as a file's name in Explorer.</summary>
        private static readonly int[] ReactingTypes =
        {
            UiaControlType.Button, UiaControlType.CheckBox, UiaControlType.RadioButton, UiaControlType.ComboBox, UiaControlType.Hyperlink,
            UiaControlType.SplitButton, UiaControlType.Slider, UiaControlType.Spinner, UiaControlType.ScrollBar, UiaControlType.MenuItem,
            UiaControlType.TabItem, UiaControlType.ListItem, UiaControlType.TreeItem,
        };

        private readonly UiaSession uia;
        private readonly IUIAutomationElement target;
        private readonly Window host;
        private readonly int type;
        private readonly Rectangle area;
        private readonly Lazy<List<IUIAutomationElement>> ancestors;

        /// <summary>What was on top at the first point that failed.</summary>
        private IUIAutomationElement cover;

        public PointSearch(UiaSession uia, IUIAutomationElement element, Window host)
        {
            this.uia = uia;
            target = element.BuildUpdatedCache(uia.IdentityRequest);
            ancestors = new Lazy<List<IUIAutomationElement>>(() => uia.UpToWindow(target).ToList());
            this.host = host.Exists ? host : new Window(ancestors.Value.Last().Cached<int>(UiaProperty.NativeWindowHandle));
            type = TypeOf(target);
            area = BoundsOf(target);
        }

        private bool IsRow
        {
            get { return RowTypes.Contains(type); }
        }

        public static Rectangle BoundsOf(IUIAutomationElement element)
        {
            Box bounds = NodeReader.Bounds(element);
            return bounds == null ? Rectangle.Empty : bounds.ToRectangle();
        }

        public ClickPoint Run(Point proposal, Call call)
        {
            using (ItemHitTest control = IsRow ? ItemHitTest.For(host) : null)
            {
                Point? fallback = null;
                foreach (Point point in Candidates(proposal, control).Where(area.Contains).Distinct())
                {
                    call.ThrowIfCancelled();
                    if (control != null && !control.IsOnItem(point)) continue;
                    bool? hit = Hits(point);
                    if (hit == true) return ClickPoint.At(point);
                    // Only the control's own word is a reason to leave the proposal for a point that is not confirmed.
                    if (hit == null && (control != null || point == proposal)) fallback = fallback ?? point;
                }
                if (fallback.HasValue || cover == null) return ClickPoint.At(fallback ?? proposal);
                return new ClickPoint { cover = NodeReader.KeyOf(cover) ?? "" };
            }
        }

        /// <summary>Only by something that reacts itself. A shade over a picture leaves the click to what holds both.</summary>
        public bool IsCoveredAt(Point point)
        {
            return Hits(point) == false && uia.UpToWindow(cover)
                .TakeWhile(above => !ancestors.Value.Exists(ancestor => AreSame(ancestor, above)))
                .Any(above => ReactingTypes.Contains(TypeOf(above)));
        }

        private static int TypeOf(IUIAutomationElement element)
        {
            return element.Cached<int>(UiaProperty.ControlType);
        }

        /// <summary>Some providers make a new runtime id for each way of reaching an element.</summary>
        private static bool AreSame(IUIAutomationElement one, IUIAutomationElement other)
        {
            string key = NodeReader.KeyOf(one);
            if (key != null && key == NodeReader.KeyOf(other)) return true;
            return TypeOf(one) == TypeOf(other) && BoundsOf(one) == BoundsOf(other) && one.Cached<string>(UiaProperty.Name) == other.Cached<string>(UiaProperty.Name)
                && one.Cached<int>(UiaProperty.NativeWindowHandle) == other.Cached<int>(UiaProperty.NativeWindowHandle);
        }

        private IEnumerable<Point> Candidates(Point proposal, ItemHitTest control)
        {
            // The blank part of a row is the row to a hit test, but the background to a right click or a drag.
            if (!IsRow) yield return proposal;
            if (control != null)
            {
                foreach (Point onLabel in control.LabelPoints(proposal)) yield return onLabel;
            }
            var clickable = target.GetCurrentPropertyValueEx(UiaProperty.ClickablePoint, true) as double[];
            if (clickable != null && clickable.Length == 2) yield return new Point((int)clickable[0], (int)clickable[1]);
            yield return proposal;
            Rectangle shown = host.Exists ? Rectangle.Intersect(area, host.OuterBounds) : area;
            int edge = Math.Min(EdgePixels, Math.Min(shown.Width, shown.Height) / 2);
            int[] across = { shown.Left + (shown.Width / 4), shown.Right - (shown.Width / 4), shown.Left + (shown.Width / 8), shown.Left + edge, shown.Right - 1 - edge };
            foreach (int x in across) yield return new Point(x, proposal.Y);
            // An open tree item or an expander has only its first line to itself.
            foreach (int y in new[] { shown.Top + edge, shown.Bottom - 1 - edge })
            {
                yield return new Point(proposal.X, y);
                yield return new Point(across[2], y);
            }
        }

        /// <summary>Null if the system cannot tell.</summary>
        private bool? Hits(Point point)
        {
            // Another window on top says nothing of this one, and is not ours to read.
            Window onTop = Window.At(point);
            if (onTop.Root != host.Root || (!host.Contains(onTop) && onTop.LetsClicksThrough(point))) return null;
            IUIAutomationElement top = uia.Automation.ElementFromPointBuildCache(new POINT(point.X, point.Y), uia.IdentityRequest);
            if (top == null) return null;
            IUIAutomationElement reacting = null;
            foreach (IUIAutomationElement element in uia.UpToWindow(top))
            {
                if (AreSame(element, target)) return reacting == null ? true : Inner(reacting);
                if (ReactingTypes.Contains(TypeOf(element))) reacting = element;
            }
            // A provider whose hit test is coarse names a container of the element.
            if (ancestors.Value.Exists(ancestor => AreSame(ancestor, top)) || new Window(top.Cached<int>(UiaProperty.NativeWindowHandle)).Contains(host)) return null;
            cover = cover ?? top;
            return false;
        }

        /// <summary>A link that is all button is pressed through it, but a row is never selected through its button.</summary>
        private bool? Inner(IUIAutomationElement reacting)
        {
            if (!IsRow && type != UiaControlType.Custom) return null;
            cover = cover ?? reacting;
            return false;
        }
    }
}
