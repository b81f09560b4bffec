using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

internal class ListViewRow(ListViewNode list, int index) : PartNode(list, index)
{
    private const int LVM_ENSUREVISIBLE = 0x1013, LVM_GETITEMRECT = 0x100E, LVM_SETITEMSTATE = 0x102B, LVM_GETITEMSTATE = 0x102C, LVM_GETITEMTEXTW = 0x1073;
    private const int LVIS_FOCUSED = 1, LVIS_SELECTED = 2, LVIS_STATEIMAGEMASK = 0xF000, LVIR_LABEL = 2;
    private const int UncheckedImage = 0x1000, CheckedImage = 0x2000, EveryRow = -1;

    public ListViewNode List => list;

    public int Index => index;

    public override ControlType ControlType => ControlType.ListItem;

    public override string Name => TextOfColumn(0);

    public override bool IsOffscreen => list.IsScrolledAway(index) || base.IsOffscreen;

    public override bool IsFocusable => IsEnabled;

    public override bool HasFocus => KeyboardFocus.Holder == Window && list.FocusedRow == index;

    public override IEnumerable<Node> Children => Enumerable.Range(0, list.ColumnCount).Select(column => new ListViewCell(this, column));

    public override SelectionItem SelectionItem => new(() => list.IsSoleSelection(index) ?? (State & LVIS_SELECTED) != 0, Select);

    public override Toggle? Toggle => !list.HasCheckBoxes ? null : new(
        () => IsChecked ? ToggleState.On : ToggleState.Off,
        () => SetState(index, LVIS_STATEIMAGEMASK, IsChecked ? UncheckedImage : CheckedImage));

    public override Action ScrollIntoView => () => Window.Send(LVM_ENSUREVISIBLE, index);

    public override DefaultAction DefaultAction => new("Double Click", () =>
    {
        ScrollIntoView();
        Window.PostClick(RemoteBuffer.QueryBounds(Window, LVM_GETITEMRECT, index, new NativeRect { Left = LVIR_LABEL }), twice: true);
    });

    protected override bool IsPresent => index < list.RowCount;

    protected override Rectangle Place => list.PlaceOfRow(index);

    protected override Rectangle Viewport => list.RowViewport;

    private int State => CurrentCall.Remember((Window, index), nameof(State), () =>
        Window.Send(LVM_GETITEMSTATE, index, LVIS_FOCUSED | LVIS_SELECTED | LVIS_STATEIMAGEMASK));

    private bool IsChecked => (State & LVIS_STATEIMAGEMASK) == CheckedImage;

    public override Node? Sibling(int step) => index + step >= 0 && index + step < list.RowCount ? new ListViewRow(list, index + step) : base.Sibling(step);

    public override void SetFocus()
    {
        base.SetFocus();
        SetState(index, LVIS_FOCUSED, LVIS_FOCUSED);
    }

    public string TextOfColumn(int column) => CurrentCall.Remember((Window, index, column), nameof(TextOfColumn), () =>
        TextFromBlock(column) ?? RemoteBuffer.QueryText(Window, LVM_GETITEMTEXTW, index, buffer =>
            buffer.Write(new LVITEM { iSubItem = column, pszText = buffer.Text, cchTextMax = RemoteBuffer.TextCapacity })));

    /// <summary>A reading gets the texts of the cells around this one with it.</summary>
    private string? TextFromBlock(int column)
    {
        int columns = Math.Max(list.ColumnCount, 1), rows = RemoteBuffer.MostAtOnce / columns;
        if (!CurrentCall.IsReadOnly || rows == 0 || column >= columns || index >= list.RowCount)
        {
            return null;
        }

        int first = index - (index % rows);
        return CurrentCall.Remember((Window, first), nameof(TextFromBlock), () => RemoteBuffer.ExchangeEach(
            Window,
            LVM_GETITEMTEXTW,
            [.. Enumerable.Range(0, Math.Min(rows, list.RowCount - first) * columns)],
            (int cell, nint text) => ((nint)(first + (cell / columns)), new LVITEM { iSubItem = cell % columns, pszText = text, cchTextMax = RemoteBuffer.ShortTextCapacity })))
            [((index - first) * columns) + column].Text;
    }

    private void Select()
    {
        SetState(EveryRow, LVIS_SELECTED, 0);
        SetState(index, LVIS_SELECTED | LVIS_FOCUSED, LVIS_SELECTED | LVIS_FOCUSED);
    }

    private void SetState(int row, int mask, int state) =>
        RemoteBuffer.Exchange(Window, LVM_SETITEMSTATE, row, new LVITEM { state = state, stateMask = mask });

    [StructLayout(LayoutKind.Sequential)]
    private struct LVITEM
    {
        public int mask, iItem, iSubItem, state, stateMask;
        public nint pszText;
        public int cchTextMax, iImage;
        public nint lParam;
    }
}
