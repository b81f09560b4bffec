using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Makes a node from an element's cached properties, which costs no call to its app.</summary>
    internal static class NodeReader
    {
        private static readonly Dictionary<int, string> Abilities = new Dictionary<int, string>
        {
            { UiaProperty.IsInvokePatternAvailable, "invoke" },
            { UiaProperty.IsTogglePatternAvailable, "toggle" },
            { UiaProperty.IsSelectionItemPatternAvailable, "select" },
            { UiaProperty.IsExpandCollapsePatternAvailable, "expand" },
            { UiaProperty.IsValuePatternAvailable, "value" },
            { UiaProperty.IsRangeValuePatternAvailable, "range" },
            { UiaProperty.IsScrollPatternAvailable, "scroll" },
            { UiaProperty.IsScrollItemPatternAvailable, "scrollItem" },
            { UiaProperty.IsTextPatternAvailable, "text" },
            { UiaProperty.IsGridPatternAvailable, "grid" },
            { UiaProperty.IsGridItemPatternAvailable, "cell" },
            { UiaProperty.IsItemContainerPatternAvailable, "items" },
        };

        public static readonly int[] Properties = Abilities.Keys.Concat(new[]
        {
            UiaProperty.RuntimeId, UiaProperty.BoundingRectangle, UiaProperty.ControlType, UiaProperty.Name,
            UiaProperty.HasKeyboardFocus, UiaProperty.IsEnabled, UiaProperty.AutomationId, UiaProperty.HelpText,
            UiaProperty.IsPassword, UiaProperty.NativeWindowHandle, UiaProperty.IsOffscreen, UiaProperty.FrameworkId,
            UiaProperty.ValueValue, UiaProperty.ValueIsReadOnly, UiaProperty.RangeValueValue, UiaProperty.RangeValueIsReadOnly,
            UiaProperty.RangeValueMinimum, UiaProperty.RangeValueMaximum, UiaProperty.ScrollHorizontalScrollPercent,
            UiaProperty.ScrollVerticalScrollPercent, UiaProperty.ScrollVerticalViewSize, UiaProperty.GridRowCount,
            UiaProperty.GridItemRow, UiaProperty.GridItemColumn, UiaProperty.ExpandCollapseExpandCollapseState,
            UiaProperty.SelectionItemIsSelected, UiaProperty.ToggleToggleState, UiaProperty.LegacyIAccessibleState,
            UiaProperty.LegacyIAccessibleDefaultAction, UiaProperty.ClassName, UiaProperty.WindowIsModal,
        }).ToArray();

        private static bool hasDescriptions;

        /// <summary>Adds all that Read takes from an element.</summary>
        public static void Request(IUIAutomationCacheRequest request)
        {
            foreach (int property in Properties) request.AddProperty(property);
            try
            {
                request.AddProperty(UiaProperty.FullDescription);
                hasDescriptions = true;
            }
            catch (ArgumentException)
            {
                // The first releases of Windows 10 do not know this property.
            }
        }

        public static string KeyOf(IUIAutomationElement element)
        {
            int[] runtimeId = element.Cached<int[]>(UiaProperty.RuntimeId);
            return runtimeId == null || runtimeId.Length == 0 ? null : string.Join(".", runtimeId);
        }

        public static Box Bounds(IUIAutomationElement element)
        {
            double[] box = element.Cached<double[]>(UiaProperty.BoundingRectangle);
            if (box == null || box.Length != 4 || !box.All(edge => Math.Abs(edge) < int.MaxValue / 2) || box[2] < 1 || box[3] < 1) return null;
            return new Box { x = (int)box[0], y = (int)box[1], width = (int)box[2], height = (int)box[3] };
        }

        public static Node Read(IUIAutomationElement element)
        {
            var node = new Node
            {
                Element = element,
                key = KeyOf(element),
                type = element.Cached<int>(UiaProperty.ControlType),
                name = Text(element, UiaProperty.Name) ?? Text(element, UiaProperty.HelpText),
                description = hasDescriptions ? Text(element, UiaProperty.FullDescription) : null,
                automationId = Text(element, UiaProperty.AutomationId),
                className = Text(element, UiaProperty.ClassName),
                framework = Text(element, UiaProperty.FrameworkId),
                hwnd = element.Cached<int>(UiaProperty.NativeWindowHandle),
                modal = element.Cached<bool?>(UiaProperty.WindowIsModal),
                bounds = Bounds(element),
            };
            if (node.hwnd != 0) node.control = ControlClass.Of(new Window(node.hwnd));
            node.can.AddRange(Abilities.Where(ability => element.Is(ability.Key)).Select(ability => ability.Value));
            if (Text(element, UiaProperty.LegacyIAccessibleDefaultAction) != null) node.can.Add("default");
            ReadStates(element, node);
            ReadValue(element, node);
            ReadPosition(element, node);
            if (node.hwnd != 0 && (node.type == UiaControlType.Edit || node.type == UiaControlType.Document)) EditBox.Fill(new Window(node.hwnd), node);
            if (node.hwnd != 0) Scintilla.Fill(new Window(node.hwnd), node);
            return node;
        }

        /// <summary>For an element that gives no more than the identity request asks for.</summary>
        public static Node ReadIdentity(IUIAutomationElement element)
        {
            return new Node
            {
                Element = element,
                key = KeyOf(element),
                type = element.Cached<int>(UiaProperty.ControlType),
                name = Text(element, UiaProperty.Name),
                hwnd = element.Cached<int>(UiaProperty.NativeWindowHandle),
                bounds = Bounds(element),
                failed = true,
            };
        }

        /// <summary>For an element fetched with the subtree request.</summary>
        public static Node ReadBranch(IUIAutomationElement element)
        {
            Node node = Read(element);
            node.Children.AddRange(element.GetCachedChildren().Items().Select(ReadBranch));
            return node;
        }

        private static void ReadStates(IUIAutomationElement element, Node node)
        {
            node.AddState("disabled", !element.Is(UiaProperty.IsEnabled));
            node.AddState("focused", element.Is(UiaProperty.HasKeyboardFocus));
            node.AddState("offscreen", element.Is(UiaProperty.IsOffscreen));
            node.AddState("password", element.Is(UiaProperty.IsPassword) || (node.hwnd != 0 && ControlTree.IsPassword(new Window(node.hwnd))));
            int legacy = element.Cached<int>(UiaProperty.LegacyIAccessibleState);
            if (node.can.Contains("select")) node.AddState("selected", element.Is(UiaProperty.SelectionItemIsSelected));
            // The cells of a WinForms grid and the rows of a property grid have no pattern for it.
            else if (node.can.Contains("cell") || node.type == UiaControlType.DataItem) node.AddState("selected", (legacy & Oleacc.STATE_SYSTEM_SELECTED) != 0);
            if (node.can.Contains("toggle"))
            {
                int toggle = element.Cached<int>(UiaProperty.ToggleToggleState);
                node.AddState("checked", toggle == 1);
                node.AddState("mixed", toggle == 2);
            }
            else if (node.type != UiaControlType.RadioButton)
            {
                node.AddState("checked", (legacy & Oleacc.STATE_SYSTEM_CHECKED) != 0);
            }
            if (node.can.Contains("expand"))
            {
                int? expansion = element.Cached<int?>(UiaProperty.ExpandCollapseExpandCollapseState);
                node.AddState("collapsed", expansion == 0);
                node.AddState("expanded", expansion == 1 || expansion == 2);
            }
        }

        private static void ReadValue(IUIAutomationElement element, Node node)
        {
            if (node.states.Contains("password")) return;
            if (node.control == ControlClass.DatePicker)
            {
                DatePicker.Fill(new Window(node.hwnd), node);
            }
            else if (node.control == ControlClass.Trackbar)
            {
                new Trackbar(new Window(node.hwnd)).Fill(node);
            }
            else if (node.can.Contains("range"))
            {
                double? number = Number(element, UiaProperty.RangeValueValue);
                node.value = number.HasValue ? number.Value.ToString("0.######", CultureInfo.InvariantCulture) : null;
                node.min = Number(element, UiaProperty.RangeValueMinimum);
                node.max = Number(element, UiaProperty.RangeValueMaximum);
                node.AddState("readonly", element.Is(UiaProperty.RangeValueIsReadOnly));
            }
            else if (node.can.Contains("value"))
            {
                node.SetValue(element.Cached<string>(UiaProperty.ValueValue));
                node.AddState("readonly", element.Is(UiaProperty.ValueIsReadOnly));
            }
        }

        private static void ReadPosition(IUIAutomationElement element, Node node)
        {
            if (node.can.Contains("scroll"))
            {
                node.scrollX = Percent(element, UiaProperty.ScrollHorizontalScrollPercent);
                node.scrollY = Percent(element, UiaProperty.ScrollVerticalScrollPercent);
            }
            if (node.can.Contains("grid")) node.rowCount = element.Cached<int?>(UiaProperty.GridRowCount);
            if (node.can.Contains("cell"))
            {
                node.row = element.Cached<int?>(UiaProperty.GridItemRow);
                node.column = element.Cached<int?>(UiaProperty.GridItemColumn);
            }
        }

        private static string Text(IUIAutomationElement element, int property)
        {
            string text = element.Cached<string>(property);
            return string.IsNullOrEmpty(text) ? null : Node.Shorten(text);
        }

        /// <summary>Providers do report NaN and infinity, which JSON cannot carry.</summary>
        private static double? Number(IUIAutomationElement element, int property)
        {
            double? number = element.Cached<double?>(property);
            return number.HasValue && Math.Abs(number.Value) <= double.MaxValue ? number : null;
        }

        private static double? Percent(IUIAutomationElement element, int property)
        {
            double? percent = Number(element, property);
            return percent >= 0 ? percent : null;
        }
    }
}
