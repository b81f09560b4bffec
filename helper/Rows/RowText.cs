using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The text of rows and cells, from a request that leaves out their costly places and states.</summary>
    internal static class RowText
    {
        private const int ToggleState_On = 1;

        private static readonly int[] Properties =
        {
            UiaProperty.ControlType, UiaProperty.Name, UiaProperty.IsPassword, UiaProperty.ValueValue, UiaProperty.RangeValueValue,
            UiaProperty.ToggleToggleState, UiaProperty.GridItemRow,
        };

        public static IUIAutomationCacheRequest CreateRequest(UiaSession uia)
        {
            IUIAutomationCacheRequest request = uia.Automation.CreateCacheRequest();
            foreach (int property in Properties) request.AddProperty(property);
            request.put_TreeScope(TreeScope.Subtree);
            return request;
        }

        /// <summary>A cell with a value is usually named after its position, as in "Price Row 3".</summary>
        public static string OfCell(IUIAutomationElement cell)
        {
            if (cell.Is(UiaProperty.IsPassword)) return "";
            string value = cell.Cached<string>(UiaProperty.ValueValue);
            int? toggle = cell.Cached<int?>(UiaProperty.ToggleToggleState);
            if (toggle.HasValue && string.IsNullOrEmpty(value)) return toggle == ToggleState_On ? "true" : "false";
            double? number = cell.Cached<double?>(UiaProperty.RangeValueValue);
            if (value == null && number.HasValue) return number.Value.ToString("0.######", CultureInfo.InvariantCulture);
            return value ?? NameOf(cell) ?? string.Join(" ", Leaves(cell).Select(OfCell));
        }

        public static string[] OfItem(IUIAutomationElement item)
        {
            List<string> parts = Leaves(item).Where(leaf => leaf.Cached<int>(UiaProperty.ControlType) != UiaControlType.Image).Select(OfCell).ToList();
            string name = NameOf(item);
            if (name != null && !parts.Contains(name)) parts.Insert(0, name);
            return parts.ToArray();
        }

        private static string NameOf(IUIAutomationElement element)
        {
            string name = element.Cached<string>(UiaProperty.Name);
            return string.IsNullOrEmpty(name) ? null : name;
        }

        private static IEnumerable<IUIAutomationElement> Leaves(IUIAutomationElement parent)
        {
            return parent.GetCachedChildren().Items().SelectMany(child => Leaves(child).DefaultIfEmpty(child));
        }
    }
}
