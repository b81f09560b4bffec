using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

/// <summary>An edit or rich edit control.</summary>
internal sealed class EditNode(Window window) : WindowNode(window)
{
    private const int ES_MULTILINE = 4, ES_PASSWORD = 0x20, ES_READONLY = 0x800, ES_NUMBER = 0x2000;
    private const int EM_SETSEL = 0xB1, EM_LINESCROLL = 0xB6, EM_GETLINECOUNT = 0xBA, EM_LINEINDEX = 0xBB, EM_GETFIRSTVISIBLELINE = 0xCE;
    private const int EM_GETPASSWORDCHAR = 0xD2, EM_GETLIMITTEXT = 0xD5, EM_POSFROMCHAR = 0xD6;
    private const int EM_GETSEL = 0xB0, EM_GETCHARFORMAT = 0x43A, SCF_SELECTION = 1, CFE_BOLD = 1, CFE_ITALIC = 2, CFE_UNDERLINE = 4;
    private const int FontWeightAttribute = 40007, IsItalicAttribute = 40014, UnderlineStyleAttribute = 40030;

    public override ControlType ControlType => IsRich || (IsMultiline && !Window.IsWinForms) ? ControlType.Document : ControlType.Edit;

    public override bool IsFocusable => IsEnabled;

    public override bool IsPassword => Window.HasStyle(ES_PASSWORD)
        || (IsMultiline && CurrentCall.Remember(this, nameof(IsPassword), () => Window.Send(EM_GETPASSWORDCHAR) != 0));

    public override TextValue Value => new(() => Window.Text, Window.HasStyle(ES_READONLY) ? null : Replace);

    public override TextDocument? Document => IsPassword ? null : new(() => Window.Text, Select)
    {
        Selection = ReadSelection,
        AttributeOfSelection = IsRich ? ReadFormat : null,
    };

    public override Scroller? Scroller => Scroller.Of(Window, null, MeasureLines, lines => Window.Send(EM_LINESCROLL, 0, lines));

    protected override bool IsNamedByLabel => true;

    private bool IsMultiline => Window.HasStyle(ES_MULTILINE);

    private bool IsRich => Window.BaseClass != "EDIT";

    /// <summary>WM_SETTEXT ignores the limits that hold for typing; the provider on Windows does not.</summary>
    private void Replace(string text)
    {
        if ((uint)text.Length > (uint)Window.Send(EM_GETLIMITTEXT))
        {
            throw Errors.InvalidOperation();
        }

        Window.SetText(Window.HasStyle(ES_NUMBER) && text.Any(char.IsLetter) ? throw Errors.InvalidArgument() : text);
    }

    private void Select(int start, int length)
    {
        // A rich edit control counts a line break as one character, though it gives two as text.
        string text = Window.Text;
        int PositionOf(int offset) => offset - (IsRich ? text.Take(offset).Count(character => character == '\n') : 0);
        Window.Send(EM_SETSEL, PositionOf(start), PositionOf(start + length));
    }

    private unsafe (int Start, int End) ReadSelection()
    {
        int start = 0, end = 0;
        Window.Send(EM_GETSEL, (nint)(&start), (nint)(&end));
        return (OffsetOf(start), OffsetOf(end));
    }

    private int OffsetOf(int position)
    {
        string text = IsRich && position > 0 ? Window.Text : "";
        int offset = position;
        for (int at = text.IndexOf('\n'); at >= 0 && at <= offset; at = text.IndexOf('\n', at + 1))
        {
            offset++;
        }

        return offset;
    }

    private object? ReadFormat(int attribute)
    {
        CHARFORMATW format = RemoteBuffer.Exchange(Window, EM_GETCHARFORMAT, SCF_SELECTION, new CHARFORMATW { cbSize = CHARFORMATW.Size }) ?? default;
        object? Choose(int effect, object on, object off) => (format.dwMask & effect) == 0 ? null : (format.dwEffects & effect) != 0 ? on : off;
        return attribute switch
        {
            FontWeightAttribute => Choose(CFE_BOLD, 700, 400),
            IsItalicAttribute => Choose(CFE_ITALIC, true, false),
            UnderlineStyleAttribute => Choose(CFE_UNDERLINE, 1, 0),
            _ => null,
        };
    }

    private ScrollExtent MeasureLines()
    {
        int lines = Window.Send(EM_GETLINECOUNT), first = Window.Send(EM_GETFIRSTVISIBLELINE);

        // Two lines near the view give the height of one. A last line that is empty has no position.
        int upper = Math.Max(first - 1, 0);
        int lineHeight = lines > 1 ? TopOfLine(upper + 1) - TopOfLine(upper) : 0;
        return new ScrollExtent(first, lineHeight > 0 ? Window.ClientArea.Height / lineHeight : lines, lines);
    }

    private int TopOfLine(int line) => Window.Send(EM_POSFROMCHAR, Window.Send(EM_LINEINDEX, line)) >> 16;

    [StructLayout(LayoutKind.Sequential, Size = Size)]
    private struct CHARFORMATW
    {
        public const int Size = 92;

        public int cbSize, dwMask, dwEffects;
    }
}
