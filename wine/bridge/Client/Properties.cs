using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

/// <summary>Each property in the type that its VARIANT has on Windows, and its documented default.</summary>
internal static class Properties
{
    private static readonly Lazy<object> Reserved = new(() =>
    {
        Marshal.ThrowExceptionForHR(UiaGetReservedNotSupportedValue(out object value));
        return value;
    });

    /// <summary>A COM object, as on Windows.</summary>
    public static object NotSupported => Reserved.Value;

    public static PropertyId Parse(int id) => id switch
    {
        _ when Enum.IsDefined(typeof(PropertyId), id) => (PropertyId)id,
        >= 30000 and < 30200 => throw new NotImplementedException($"The bridge does not supply the UIA property {id}."),
        _ => throw Errors.InvalidArgument(),
    };

    /// <summary>Null when the node does not support the property.</summary>
    public static object? Read(Node node, PropertyId id) => id switch
    {
        _ when node is WpfNode provided => provided.Read(id),
        _ when node is WpfWindowNode host && WpfWindowNode.ComesFromProvider(id) => host.Root.Read(id),
        PropertyId.IsVirtualizedItemPatternAvailable => node.Realize is not null,
        _ when node.IsPlaceholder => throw Errors.NotAvailable(),
        PropertyId.RuntimeId => node.RuntimeId,
        PropertyId.BoundingRectangle => node.Bounds is var bounds ? new double[] { bounds.X, bounds.Y, bounds.Width, bounds.Height } : null,
        PropertyId.ProcessId => node.Window.ProcessId,
        PropertyId.ControlType => (int)node.ControlType,
        PropertyId.Name => node.Name,
        PropertyId.HasKeyboardFocus => node.HasFocus,
        PropertyId.IsKeyboardFocusable => node.IsFocusable,
        PropertyId.IsEnabled => node.IsEnabled,
        PropertyId.AutomationId => node.AutomationId,
        PropertyId.ClassName => node.ClassName,
        PropertyId.HelpText => node.HelpText,
        PropertyId.FullDescription => node.FullDescription,
        PropertyId.ClickablePoint or PropertyId.WindowIsModal => null,
        PropertyId.IsControlElement or PropertyId.IsLegacyIAccessiblePatternAvailable => true,
        PropertyId.IsPassword => node.IsPassword,
        PropertyId.NativeWindowHandle => node is WindowNode ? unchecked((int)node.Window.Handle) : null,
        PropertyId.IsOffscreen => node.IsOffscreen,
        PropertyId.FrameworkId => node is not WindowNode ? null : node.Window.IsWinForms ? "WinForm" : "Win32",
        PropertyId.IsExpandCollapsePatternAvailable => node.Expander is not null,
        PropertyId.IsGridItemPatternAvailable => node.GridPosition is not null,
        PropertyId.IsGridPatternAvailable or PropertyId.IsTablePatternAvailable => node.Grid is not null,
        PropertyId.IsInvokePatternAvailable => node.Invoke is not null,
        PropertyId.IsRangeValuePatternAvailable => node.Range is not null,
        PropertyId.IsScrollPatternAvailable => node.Scroller is not null,
        PropertyId.IsScrollItemPatternAvailable => node.ScrollIntoView is not null,
        PropertyId.IsSelectionItemPatternAvailable => node.SelectionItem is not null,
        PropertyId.IsSelectionPatternAvailable => node.Selection is not null,
        PropertyId.IsTextPatternAvailable => node.Document is not null,
        PropertyId.IsTogglePatternAvailable => node.Toggle is not null,
        PropertyId.IsValuePatternAvailable => node.Value is not null,
        PropertyId.IsItemContainerPatternAvailable => node.NextItem is not null,
        PropertyId.ValueValue or PropertyId.LegacyIAccessibleValue => node.IsPassword ? null : node.Value?.Current,
        PropertyId.ValueIsReadOnly => node.Value?.IsReadOnly,
        PropertyId.RangeValueValue => node.Range?.Current,
        PropertyId.RangeValueIsReadOnly => node.Range?.IsReadOnly,
        PropertyId.RangeValueMinimum => node.Range?.Minimum,
        PropertyId.RangeValueMaximum => node.Range?.Maximum,
        PropertyId.ScrollHorizontalScrollPercent => OfScroller(node, scroller => scroller.Horizontal?.Percent ?? Scroller.NoScroll),
        PropertyId.ScrollVerticalScrollPercent => OfScroller(node, scroller => scroller.Vertical?.Percent ?? Scroller.NoScroll),
        PropertyId.ScrollHorizontalViewSize => OfScroller(node, scroller => scroller.Horizontal?.ViewSize ?? 100),
        PropertyId.ScrollVerticalViewSize => OfScroller(node, scroller => scroller.Vertical?.ViewSize ?? 100),
        PropertyId.ScrollHorizontallyScrollable => OfScroller(node, scroller => scroller.Horizontal?.CanScroll ?? false),
        PropertyId.ScrollVerticallyScrollable => OfScroller(node, scroller => scroller.Vertical?.CanScroll ?? false),
        PropertyId.GridRowCount => node.Grid?.RowCount,
        PropertyId.GridColumnCount => node.Grid?.ColumnCount,
        PropertyId.GridItemRow => node.GridPosition?.Row,
        PropertyId.GridItemColumn => node.GridPosition?.Column,
        PropertyId.ExpandCollapseExpandCollapseState => (int?)node.Expander?.State,
        PropertyId.SelectionItemIsSelected => node.SelectionItem?.IsSelected,
        PropertyId.ToggleToggleState => (int?)node.Toggle?.State,
        PropertyId.LegacyIAccessibleState => (int)node.LegacyStates,
        PropertyId.LegacyIAccessibleDefaultAction => node.DefaultAction?.Name ?? "",
        _ => throw Errors.InvalidArgument(),
    };

    /// <summary>Outside a cache request, asking for a password's value is an error rather than a gap.</summary>
    public static object? ReadCurrent(Node node, PropertyId id) =>
        id is PropertyId.ValueValue or PropertyId.LegacyIAccessibleValue && node.IsPassword ? throw Errors.InvalidOperation() : Read(node, id);

    public static object DefaultOf(PropertyId id) => id switch
    {
        PropertyId.ClassName or PropertyId.FullDescription or PropertyId.FrameworkId or PropertyId.ValueValue or PropertyId.LegacyIAccessibleValue => "",
        PropertyId.ValueIsReadOnly or PropertyId.RangeValueIsReadOnly => true,
        PropertyId.SelectionItemIsSelected or PropertyId.WindowIsModal or PropertyId.ScrollHorizontallyScrollable or PropertyId.ScrollVerticallyScrollable => false,
        PropertyId.RangeValueValue or PropertyId.RangeValueMinimum or PropertyId.RangeValueMaximum => 0.0,
        PropertyId.ScrollHorizontalScrollPercent or PropertyId.ScrollVerticalScrollPercent => 0.0,
        PropertyId.ScrollHorizontalViewSize or PropertyId.ScrollVerticalViewSize => 100.0,
        PropertyId.ExpandCollapseExpandCollapseState => (int)ExpandState.LeafNode,
        PropertyId.ToggleToggleState => (int)ToggleState.Indeterminate,
        _ => 0,
    };

    private static object? OfScroller(Node node, Func<Scroller, object> read) => node.Scroller is { } scroller ? read(scroller) : null;

    [DllImport("uiautomationcore.dll")]
    private static extern int UiaGetReservedNotSupportedValue([MarshalAs(UnmanagedType.IUnknown)] out object value);
}
