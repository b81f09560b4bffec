using System;
using System.Collections.Generic;
using System.Windows.Automation;
using System.Windows.Automation.Provider;

namespace DshComputer.InApp;

/// <summary>Reads properties by their UIA ids. A provider answers only its own; the core takes the others from its patterns.</summary>
internal static class ProviderProperties
{
    private const int RuntimeId = 30000, BoundingRectangle = 30001;
    private const int Invoke = 10000, Selection = 10001, Value = 10002, RangeValue = 10003, Scroll = 10004, ExpandCollapse = 10005;
    private const int Grid = 10006, GridItem = 10007, SelectionItem = 10010, Table = 10012, Text = 10014, Toggle = 10015;
    private const int ScrollItem = 10017, LegacyIAccessible = 10018, ItemContainer = 10019, VirtualizedItem = 10020;

    /// <summary>Without a getter, the property says whether the pattern is there.</summary>
    private static readonly Dictionary<int, (int Pattern, string? Getter)> OfPatterns = new()
    {
        [30028] = (ExpandCollapse, null),
        [30029] = (GridItem, null),
        [30030] = (Grid, null),
        [30031] = (Invoke, null),
        [30033] = (RangeValue, null),
        [30034] = (Scroll, null),
        [30035] = (ScrollItem, null),
        [30036] = (SelectionItem, null),
        [30037] = (Selection, null),
        [30038] = (Table, null),
        [30040] = (Text, null),
        [30041] = (Toggle, null),
        [30043] = (Value, null),
        [30090] = (LegacyIAccessible, null),
        [30108] = (ItemContainer, null),
        [30109] = (VirtualizedItem, null),
        [30045] = (Value, "get_Value"),
        [30046] = (Value, "get_IsReadOnly"),
        [30047] = (RangeValue, "get_Value"),
        [30048] = (RangeValue, "get_IsReadOnly"),
        [30049] = (RangeValue, "get_Minimum"),
        [30050] = (RangeValue, "get_Maximum"),
        [30053] = (Scroll, "get_HorizontalScrollPercent"),
        [30054] = (Scroll, "get_HorizontalViewSize"),
        [30055] = (Scroll, "get_VerticalScrollPercent"),
        [30056] = (Scroll, "get_VerticalViewSize"),
        [30057] = (Scroll, "get_HorizontallyScrollable"),
        [30058] = (Scroll, "get_VerticallyScrollable"),
        [30062] = (Grid, "get_RowCount"),
        [30063] = (Grid, "get_ColumnCount"),
        [30064] = (GridItem, "get_Row"),
        [30065] = (GridItem, "get_Column"),
        [30070] = (ExpandCollapse, "get_ExpandCollapseState"),
        [30079] = (SelectionItem, "get_IsSelected"),
        [30086] = (Toggle, "get_ToggleState"),
    };

    /// <summary>It ends at a property that is not available, with a Thrown. Any other error leaves a property unsupported.</summary>
    public static object?[] Read(IRawElementProviderFragment element, int[] ids)
    {
        Dictionary<int, object?> patterns = [];
        List<object?> values = [];
        foreach (int id in ids)
        {
            try
            {
                values.Add(Read(element, id, patterns));
            }
            catch (ElementNotAvailableException error)
            {
                return [.. values, new Thrown(error.HResult)];
            }
            catch (Exception)
            {
                values.Add(null);
            }
        }

        return [.. values];
    }

    private static object? Read(IRawElementProviderFragment element, int id, Dictionary<int, object?> patterns)
    {
        if (OfPatterns.TryGetValue(id, out (int Pattern, string? Getter) source))
        {
            if (!patterns.TryGetValue(source.Pattern, out object? pattern))
            {
                patterns[source.Pattern] = pattern = Providers.PatternOf(element, source.Pattern);
            }

            return source.Getter is null ? pattern is not null : pattern is null ? null : Providers.Call(pattern, source.Getter);
        }

        return id switch
        {
            RuntimeId => element.GetRuntimeId(),
            BoundingRectangle => element.BoundingRectangle is { IsEmpty: false } box ? new[] { box.X, box.Y, box.Width, box.Height } : new double[4],
            _ => element.GetPropertyValue(id),
        };
    }
}
