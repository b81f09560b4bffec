using System.Collections.Concurrent;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace DshComputer.Bridge;

/// <summary>
/// A DataGridView as .NET Framework 4.8 shows it: a grid without the Scroll or Selection pattern. Its MSAA children are
/// the header row if shown, the rows, and then the scroll bars.
/// </summary>
internal sealed class DataGridNode(Window window, Accessible grid) : WindowNode(window, ControlType.Table), IGrid
{
    public const int HeaderRowIndex = -1;

    private const int MostRowObjects = 256;

    // Marshalling an object costs as much as fifteen calls on it.
    private static readonly ConditionalWeakTable<Window, ConcurrentDictionary<int, Accessible>> RowObjects = [];
    private static readonly ConditionalWeakTable<Window, ConcurrentDictionary<(int, string), ControlType>> ColumnTypes = [];

    public int RowCount => Math.Max(RowsWithHeader - HeaderRows, 0);

    public int ColumnCount => FirstRow is { } row ? Math.Max(row.ChildCount - HeaderColumns, 0) : 0;

    public IEnumerable<Node> ColumnHeaders => Header.SelectMany(row => row.Children.Skip(HeaderColumns));

    /// <summary>1 when each row begins with a header cell, else 0. Above those cells is one that names no column.</summary>
    public int HeaderColumns => RecallLayout(nameof(HeaderColumns), () =>
        (RowCount > 0 ? RowObject(0)?.Child(0).Role == Role.RowHeader : FirstRow?.Child(0).Value.Length == 0) ? 1 : 0);

    public string FirstRowName => RecallLayout(nameof(FirstRowName), () => RowById(0).Name);

    public override IGrid Grid => this;

    public override Scroller? Scroller => null;

    public override Node? FocusedPart => CurrentCall.Remember(this, nameof(FocusedPart), () => RowsInView()
        .SelectMany(row => row.Children)
        .FirstOrDefault(cell => cell.LegacyStates.HasFlag(States.Focused)));

    public override bool HasFocus => KeyboardFocus.Holder == Window && RowCount == 0;

    protected override IEnumerable<Node> Parts => Header.Concat(Enumerable.Range(0, RowCount).Select(Row));

    protected override IEnumerable<Node> PartsInView => Header.Concat(RowsInView());

    private IEnumerable<ScrollBarNode> ScrollBars => Window.VisibleChildren.Select(WindowTree.NodeFor).OfType<ScrollBarNode>();

    private IEnumerable<Node> Header => HeaderRows == 0 ? [] : [Row(HeaderRowIndex)];

    private int RowsWithHeader => CurrentCall.Remember(this, nameof(RowsWithHeader), () => grid.ChildCount - ScrollBars.Count());

    private Accessible? FirstRow => ChildObject(0);

    private int HeaderRows => RecallLayout(nameof(HeaderRows), () =>
        FirstRow is { ChildCount: > 0 } row && row.Child(row.ChildCount - 1).Role == Role.ColumnHeader ? 1 : 0);

    public Node CellAt(int row, int column) => new DataGridCell(Row(row), column + HeaderColumns);

    public DataGridRow Row(int index) => new(this, index);

    public bool HasRow(int index) => index < RowCount && index + HeaderRows >= 0;

    /// <summary>The row addressed by id, which reaches all but its cells.</summary>
    public Accessible RowById(int index) => grid.Child(index + HeaderRows);

    public Accessible? RowObject(int index) => ChildObject(index + HeaderRows);

    /// <summary>A row's name without asking for it, where the first and last rows show that names only count from 0.</summary>
    public string? NumberedName(int index)
    {
        string Numbered(int row) => FirstRowName.Replace("0", row.ToString(CultureInfo.InvariantCulture), StringComparison.Ordinal);
        return RecallLayout(nameof(NumberedName), () => RowById(RowCount - 1).Name == Numbered(RowCount - 1)) ? Numbered(index) : null;
    }

    /// <summary>Costly to ask, so it is kept for as long as the column's first cell keeps its name.</summary>
    /// <param name="position">Among a row's children.</param>
    public ControlType TypeOfColumn(int position, string firstCellName) => ColumnTypes.GetOrCreateValue(Window).GetOrAdd((position, firstCellName), _ =>
        RowObject(0)?.ChildObject(position)?.ProvidedType() is { } type and (ControlType.Button or ControlType.CheckBox or ControlType.ComboBox or ControlType.Hyperlink or ControlType.Image)
            ? type
            : ControlType.Edit);

    /// <summary>A fact about the grid's shape, read again when the number of rows changes.</summary>
    public T RecallLayout<T>(object fact, Func<T> read) => RecentFacts.Recall(Window, (fact, grid.ChildCount), read);

    private Accessible? ChildObject(int index) => CurrentCall.Remember((this, index), nameof(ChildObject), () =>
    {
        ConcurrentDictionary<int, Accessible> known = RowObjects.GetOrCreateValue(Window);
        if (index < 0 || index >= RowsWithHeader)
        {
            return null;
        }

        if (grid.ChildByPlace(index) is { } placed)
        {
            return placed;
        }

        // An object follows its row through sorting and removal, and its name tells where the row now is.
        if (known.TryGetValue(index, out Accessible? row) && row.Name == grid.Child(index).Name)
        {
            return row;
        }

        if (known.Count >= MostRowObjects)
        {
            known.Clear();
        }

        return grid.ChildObject(index) is { } fetched ? known[index] = fetched : null;
    });

    /// <summary>Starts where the scroll bar points, which is exact for rows of one height, and looks outward from there.</summary>
    private IEnumerable<DataGridRow> RowsInView()
    {
        int count = Window.Viewport.IsEmpty ? 0 : RowCount;
        bool IsInView(int index) => index >= 0 && index < count && !Row(index).IsScrolledAway;

        int guess = (int)Math.Ceiling(count * (ScrollBars.FirstOrDefault(bar => bar.IsVertical)?.FractionPassed ?? 0));
        int first = Enumerable.Range(0, count + 1).SelectMany(distance => new[] { guess + distance, guess - distance - 1 })
            .Where(IsInView).DefaultIfEmpty(count).First();
        while (IsInView(first - 1))
        {
            first--;
        }

        // Frozen rows stay at the top, however far the others have scrolled.
        return Enumerable.Range(0, first).TakeWhile(IsInView).Concat(Enumerable.Range(first, count - first).TakeWhile(IsInView)).Select(Row);
    }
}
