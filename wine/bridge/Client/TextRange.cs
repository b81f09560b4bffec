using DshComputer.Interop;

namespace DshComputer.Bridge;

/// <summary>A stretch of a document's text.</summary>
internal sealed class TextRange(Transactions calls, Node node, int start = 0, int end = int.MaxValue) : IUIAutomationTextRange
{
    private const int NoLimit = -1, StartPoint = 0, CharacterUnit = 0;

    /// <summary>Stands for the objects that UI Automation reserves for a mixed and for an unsupported attribute.</summary>
    private static readonly object NoValue = new();

    private TextDocument Document => Patterns.Still(node.Document);

    public string GetText(int maxLength) => calls.Read(node, () => maxLength switch
    {
        NoLimit => Read(int.MaxValue),
        >= 0 => Read(maxLength),
        _ => throw Errors.InvalidArgument(),
    });

    public IUIAutomationTextRange? FindText(string text, bool backward, bool ignoreCase) => calls.Read(node, () =>
    {
        StringComparison comparison = ignoreCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
        string within = string.IsNullOrEmpty(text) ? throw Errors.InvalidArgument() : Read(int.MaxValue);
        int found = backward ? within.LastIndexOf(text, comparison) : within.IndexOf(text, comparison);
        return found < 0 ? null : new TextRange(calls, node, start + found, start + found + text.Length);
    });

    public void Select() => calls.Act(node, () => Document.Select(start, Read(int.MaxValue).Length));

    public IUIAutomationTextRange Clone() => calls.Read(node, () => new TextRange(calls, node, start, end));

    public object GetAttributeValue(int attributeId) => calls.Read(node, () =>
        (Document.Selection?.Invoke() == (start, end) ? Document.AttributeOfSelection?.Invoke(attributeId) : null) ?? NoValue);

    public int MoveEndpointByUnit(int endpoint, int unit, int count) => unit != CharacterUnit ? throw new NotImplementedException() : calls.Read(node, () =>
    {
        string text = Document.Text;
        int position = Math.Min(At(endpoint), text.Length), step = Math.Sign(count), moved = 0;
        for (; moved != count && position + step >= 0 && position + step <= text.Length; moved += step)
        {
            // A line break is one character.
            position += step;
            position += position > 0 && position < text.Length && text[position - 1] == '\r' && text[position] == '\n' ? step : 0;
        }

        Put(endpoint, position);
        return moved;
    });

    public void MoveEndpointByRange(int endpoint, IUIAutomationTextRange range, int otherEndpoint) =>
        calls.Read(node, () => Put(endpoint, ((TextRange)range).At(otherEndpoint)));

    public bool Compare(IUIAutomationTextRange range) => throw new NotImplementedException();
    public int CompareEndpoints(int endpoint, IUIAutomationTextRange range, int otherEndpoint) => throw new NotImplementedException();
    public void ExpandToEnclosingUnit(int unit) => throw new NotImplementedException();
    public IUIAutomationTextRange FindAttribute(int attributeId, object value, bool backward) => throw new NotImplementedException();
    public IntPtr GetBoundingRectangles() => throw new NotImplementedException();
    public IUIAutomationElement GetEnclosingElement() => throw new NotImplementedException();
    public int Move(int unit, int count) => throw new NotImplementedException();
    public void AddToSelection() => throw new NotImplementedException();
    public void RemoveFromSelection() => throw new NotImplementedException();
    public void ScrollIntoView(bool alignToTop) => throw new NotImplementedException();

    private int At(int endpoint) => endpoint == StartPoint ? start : end;

    /// <summary>An end that passes the other takes it along.</summary>
    private int Put(int endpoint, int position)
    {
        (start, end) = endpoint == StartPoint ? (position, Math.Max(end, position)) : (Math.Min(start, position), position);
        return position;
    }

    private string Read(int most)
    {
        string whole = start == end ? "" : Document.Text;
        return start >= whole.Length ? "" : whole.Substring(start, Math.Min(most, Math.Min(end, whole.Length) - start));
    }
}
