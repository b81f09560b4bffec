namespace DshComputer.Bridge;

// What a node offers for each control pattern. State is read on demand, since asking whether a pattern exists must be cheap.

internal enum ToggleState { Off, On, Indeterminate }

internal enum ExpandState { Collapsed, Expanded, PartiallyExpanded, LeafNode }

/// <param name="write">Null when the value is read-only.</param>
/// <param name="isLocked">For a value that is read-only at times, where finding out is costly.</param>
internal sealed class TextValue(Func<string> read, Action<string>? write = null, Func<bool>? isLocked = null)
{
    public string Current => read();

    public bool IsReadOnly => write is null || isLocked?.Invoke() == true;

    public void Set(string text) => (IsReadOnly ? throw Errors.InvalidOperation() : write!)(text);
}

/// <param name="write">Null when the value is read-only.</param>
internal sealed class RangeValue(Func<int> read, Func<(int Minimum, int Maximum)> limits, Action<int>? write = null)
{
    public double Current => read();

    public double Minimum => limits().Minimum;

    public double Maximum => limits().Maximum;

    public bool IsReadOnly => write is null;

    public void Set(double value)
    {
        Action<int> writer = write ?? throw Errors.InvalidOperation();
        writer(value >= Minimum && value <= Maximum ? (int)Math.Round(value) : throw Errors.InvalidArgument());
    }
}

internal sealed class Toggle(Func<ToggleState> read, Action advance)
{
    public ToggleState State => read();

    public void Advance() => advance();
}

internal sealed class SelectionItem(Func<bool> read, Action select)
{
    public bool IsSelected => read();

    public void Select() => select();
}

internal sealed class Expander(Func<ExpandState> read, Action<bool> setExpanded)
{
    public ExpandState State => read();

    public void SetExpanded(bool expanded)
    {
        ExpandState state = State;
        if (state == ExpandState.LeafNode)
        {
            throw Errors.InvalidOperation();
        }

        if (expanded != (state == ExpandState.Expanded))
        {
            setExpanded(expanded);
        }
    }
}

/// <summary>The Text pattern.</summary>
internal sealed class TextDocument(Func<string> read, Action<int, int> select)
{
    public string Text => read();

    /// <summary>Null for a document that does not tell.</summary>
    public Func<(int Start, int End)>? Selection { get; set; }

    /// <summary>A text attribute of what is selected, by its id. Null for one that is mixed or not supported.</summary>
    public Func<int, object?>? AttributeOfSelection { get; set; }

    public void Select(int start, int length) => select(start, length);
}

/// <summary>The Grid and Table patterns.</summary>
internal interface IGrid
{
    int RowCount { get; }

    int ColumnCount { get; }

    IEnumerable<Node> ColumnHeaders { get; }

    Node CellAt(int row, int column);
}

/// <summary>What LegacyIAccessible calls the default action.</summary>
internal sealed class DefaultAction(string name, Action run)
{
    public string Name => name;

    public void Run() => run();
}
