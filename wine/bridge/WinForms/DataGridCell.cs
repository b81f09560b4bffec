namespace DshComputer.Bridge;

/// <summary>A cell. Its type, name and default action, and its state while it is scrolled away, follow its column's first cell.</summary>
/// <param name="position">Among the row's children, of which the first may be its header.</param>
internal sealed class DataGridCell(DataGridRow row, int position) : AccessiblePart(row, position)
{
    public override ControlType ControlType => IsHeader ? ControlType.Header : Owner.TypeOfColumn(Position, OfFirstCell(nameof(Name), cell => cell.Name));

    /// <summary>WinForms says so of the current cell, wherever the keyboard focus is.</summary>
    public override bool HasFocus => LegacyStates.HasFlag(States.Focused);

    public override string Name => row.Index == DataGridNode.HeaderRowIndex
        ? base.Name
        : OfFirstCell(nameof(Name), cell => cell.Name).Replace(Owner.FirstRowName, row.Name, StringComparison.Ordinal);

    public override bool IsOffscreen => row.IsOffscreen || base.IsOffscreen;

    public override States LegacyStates => !row.IsScrolledAway || row.ValuesFromSummary is null
        ? base.LegacyStates
        : (OfFirstCell(nameof(States), cell => cell.States) & ~(States.Focused | States.Selected)) | (row.LegacyStates & (States.Offscreen | States.Selected));

    public override Action Invoke => Press;

    public override Toggle? Toggle => ControlType == ControlType.CheckBox ? new(() => WinFormsNodes.ToggleStateOf(Accessible.States), Press) : null;

    public override DefaultAction? DefaultAction => PressNamed(row.Index == DataGridNode.HeaderRowIndex
        ? Owner.RecallLayout(("HeaderAction", Position), () => Accessible.DefaultAction)
        : ControlType == ControlType.CheckBox ? Accessible.DefaultAction
        : OfFirstCell(nameof(DefaultAction), cell => cell.DefaultAction));

    public override TextValue Value => new(
        () => row.ValuesFromSummary is { } values ? values.ElementAtOrDefault(Column) ?? "" : Accessible.Value,
        IsHeader ? null : text => Accessible.SetValue(text),
        () => LegacyStates.HasFlag(States.ReadOnly));

    public override (int Row, int Column)? GridPosition => IsHeader ? null : (row.Index, Column);

    protected override bool IsPresent => Position < row.CellCount;

    private DataGridNode Owner => row.Owner;

    private int Column => Position - Owner.HeaderColumns;

    private bool IsHeader => row.Index == DataGridNode.HeaderRowIndex || Column < 0;

    protected override Accessible? Find() => Owner.RowObject(row.Index)?.Child(Position);

    private T OfFirstCell<T>(string fact, Func<Accessible, T> read) =>
        Owner.RecallLayout((fact, Position), () => read(Owner.RowObject(0)?.Child(Position) ?? throw Errors.NotAvailable()));
}
