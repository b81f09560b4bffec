using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>The pattern objects that a client gets. Each implements one interface, so a wrong cast fails as on Windows.</summary>
internal static class Patterns
{
    /// <summary>UIA_*PatternId, from UIAutomationClient.h.</summary>
    private enum PatternId
    {
        Invoke = 10000,
        Selection = 10001,
        Value = 10002,
        RangeValue = 10003,
        Scroll = 10004,
        ExpandCollapse = 10005,
        Grid = 10006,
        SelectionItem = 10010,
        Table = 10012,
        Text = 10014,
        ScrollItem = 10017,
        LegacyIAccessible = 10018,
        ItemContainer = 10019,
        VirtualizedItem = 10020,
        Last = 10034,
    }

    /// <summary>Null when the node does not support the pattern.</summary>
    public static object? Create(Transactions calls, Node node, int patternId) => (PatternId)patternId switch
    {
        >= PatternId.Invoke and <= PatternId.Last when node is WpfNode provided => WpfPattern.Of(calls, provided, patternId),
        PatternId.VirtualizedItem when node.Realize is not null => new VirtualizedItemPattern(calls, node),
        _ when node.IsPlaceholder => throw Errors.NotAvailable(),
        PatternId.ItemContainer when node.NextItem is not null => new ItemContainerPattern(calls, node),
        PatternId.Invoke when node.Invoke is not null => new InvokePattern(calls, node),
        PatternId.Selection when node.Selection is not null => new SelectionPattern(calls, node),
        PatternId.Value when node.Value is not null => new ValuePattern(calls, node),
        PatternId.RangeValue when node.Range is not null => new RangeValuePattern(calls, node),
        PatternId.Scroll when node.Scroller is not null => new ScrollPattern(calls, node),
        PatternId.ExpandCollapse when node.Expander is not null => new ExpandCollapsePattern(calls, node),
        PatternId.Grid when node.Grid is not null => new GridPattern(calls, node),
        PatternId.SelectionItem when node.SelectionItem is not null => new SelectionItemPattern(calls, node),
        PatternId.Table when node.Grid is not null => new TablePattern(calls, node),
        PatternId.Text when node.Document is not null => new TextPattern(calls, node),
        PatternId.ScrollItem when node.ScrollIntoView is not null => new ScrollItemPattern(calls, node),
        PatternId.LegacyIAccessible => new LegacyPattern(calls, node),
        >= PatternId.Invoke and <= PatternId.Last => null,
        _ => throw Errors.InvalidArgument(),
    };

    /// <summary>A control can lose a pattern after the client got it, as a list does when its scroll bar goes.</summary>
    public static T Still<T>(T? ability) where T : class => ability ?? throw Errors.InvalidOperation();

    private static ElementArray Fetch(Transactions calls, Node node, Func<IEnumerable<Node>> nodes) =>
        calls.FetchAll(node, () => CacheRequest.Nothing.BuildAll(calls, nodes()));

    private sealed class InvokePattern(Transactions calls, Node node) : IUIAutomationInvokePattern
    {
        public void Invoke() => calls.Press(node, () => Still(node.Invoke));
    }

    private sealed class SelectionItemPattern(Transactions calls, Node node) : IUIAutomationSelectionItemPattern
    {
        public void Select() => calls.Press(node, () => Still(node.SelectionItem).Select);
    }

    private sealed class SelectionPattern(Transactions calls, Node node) : IUIAutomationSelectionPattern
    {
        public IUIAutomationElementArray GetCurrentSelection() => Fetch(calls, node, () => Still(node.Selection)());
    }

    private sealed class ValuePattern(Transactions calls, Node node) : IUIAutomationValuePattern
    {
        public void SetValue(string text) => calls.Act(node, () => Still(node.Value).Set(text ?? throw Errors.NullArgument()));

        public string get_CurrentValue() => calls.Read(node, () => Still((string?)Properties.ReadCurrent(node, PropertyId.ValueValue)));
    }

    private sealed class RangeValuePattern(Transactions calls, Node node) : IUIAutomationRangeValuePattern
    {
        public void SetValue(double value) => calls.Act(node, () => Still(node.Range).Set(value));
    }

    private sealed class ExpandCollapsePattern(Transactions calls, Node node) : IUIAutomationExpandCollapsePattern
    {
        public void Expand() => calls.Act(node, () => Still(node.Expander).SetExpanded(true));

        public void Collapse() => calls.Act(node, () => Still(node.Expander).SetExpanded(false));
    }

    private sealed class ScrollPattern(Transactions calls, Node node) : IUIAutomationScrollPattern
    {
        public void Scroll(ScrollAmount horizontal, ScrollAmount vertical) => calls.Act(node, () => Still(node.Scroller).Scroll(horizontal, vertical));

        public void SetScrollPercent(double horizontal, double vertical) => calls.Act(node, () => Still(node.Scroller).SetPercent(horizontal, vertical));
    }

    private sealed class ScrollItemPattern(Transactions calls, Node node) : IUIAutomationScrollItemPattern
    {
        public void ScrollIntoView() => calls.Adjust(node, () => Still(node.ScrollIntoView)());
    }

    private sealed class GridPattern(Transactions calls, Node node) : IUIAutomationGridPattern
    {
        public IUIAutomationElement? GetItem(int row, int column) => calls.Fetch(node, () =>
        {
            IGrid grid = Still(node.Grid);
            return row >= 0 && row < grid.RowCount && column >= 0 && column < grid.ColumnCount
                ? CacheRequest.Nothing.Build(calls, grid.CellAt(row, column))
                : throw Errors.InvalidArgument();
        });

        public int get_CurrentRowCount() => calls.Read(node, () => Still(node.Grid).RowCount);

        public int get_CurrentColumnCount() => calls.Read(node, () => Still(node.Grid).ColumnCount);
    }

    private sealed class TablePattern(Transactions calls, Node node) : IUIAutomationTablePattern
    {
        public IUIAutomationElementArray GetCurrentColumnHeaders() => Fetch(calls, node, () => Still(node.Grid).ColumnHeaders);

        public IUIAutomationElementArray GetCurrentRowHeaders() => throw new NotImplementedException();
    }

    private sealed class ItemContainerPattern(Transactions calls, Node node) : IUIAutomationItemContainerPattern
    {
        public IUIAutomationElement? FindItemByProperty(IUIAutomationElement? startAfter, int propertyId, object? value) => propertyId != 0
            ? throw new NotImplementedException("The bridge finds the next item only.")
            : calls.Fetch(node, () => Still(node.NextItem)(startAfter is null ? null : Element.From(startAfter).Node) is { } item
                ? CacheRequest.Nothing.Build(calls, item)
                : null);
    }

    private sealed class VirtualizedItemPattern(Transactions calls, Node node) : IUIAutomationVirtualizedItemPattern
    {
        public void Realize() => calls.Adjust(node, Still(node.Realize));
    }

    private sealed class LegacyPattern(Transactions calls, Node node) : IUIAutomationLegacyIAccessiblePattern
    {
        public void Select(int flags) => calls.Act(node, () => node.LegacySelect((SelectionRequest)flags));

        public void DoDefaultAction() => calls.Press(node, () => Still(node.DefaultAction).Run);

        public void SetValue(string text) => calls.Act(node, () => Still(node.Value).Set(text ?? throw Errors.NullArgument()));
    }
}
