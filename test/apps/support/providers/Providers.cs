using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using DshComputer;
using DshComputer.Interop;

/// <summary>The helper over stand-ins for the providers of Excel, Word and the shell. Every window gets the one tree that has all three.</summary>
internal sealed class Providers : BlankAutomation2
{
    private readonly Part root = new Part(UiaControlType.Window, "Frame", Desk(), Address(), new ItemsView(), Document("Report", 100, 3000), Document("One paragraph", 150000, 1));

    public override IUIAutomationCacheRequest CreateCacheRequest()
    {
        return new Request();
    }

    public override IUIAutomationElement ElementFromHandleBuildCache(IntPtr hwnd, IUIAutomationCacheRequest request)
    {
        return root;
    }

    [MTAThread]
    private static void Main()
    {
        new Server(new Channel(), new Services(() => new Providers()).Methods()).Serve(Timeout.Infinite);
    }

    /// <summary>A sheet of 3,000 cells that only a search reaches, beside panes that hold their own siblings.</summary>
    private static Part Desk()
    {
        Part[] cells = Enumerable.Range(1, 3000).Select(row => new Part(UiaControlType.DataItem, "XLSpreadsheetCell") { Name = "A" + row, Value = row % 1000 == 0 ? "x" : "", AskedForChildren = Part.Forbid }).ToArray();
        var grid = new Part(UiaControlType.Pane, "ExcelGrid") { Hidden = new Part(UiaControlType.DataGrid, "XLSpreadsheetGrid", cells) };
        var bar = new Part(UiaControlType.Pane, "NUIScrollbar") { AskedForChildren = Part.Forbid };
        var host = new Part(UiaControlType.Pane, "NetUIHWNDElement");
        var control = new Part(UiaControlType.Pane, "XLCTL", host);
        host.Children = new[] { bar, control, grid };
        return new Part(UiaControlType.Pane, "XLDESK", bar, control, grid) { Loops = true };
    }

    private static Part Address()
    {
        var address = new Part(UiaControlType.Button, "ToolbarWindow32") { Name = "Address" };
        return new Part(UiaControlType.Pane, "Address Band Root", new Part(UiaControlType.ProgressBar, "msctls_progress32", address));
    }

    /// <summary>Each paragraph starts with its number. The text ends with a table's cell and a line break.</summary>
    private static Part Document(string name, int length, int count)
    {
        string text = string.Concat(Enumerable.Range(0, count).Select(number => number.ToString().PadRight(length - 1, '.') + "\r")) + "cell\aline\vend";
        return new Part(UiaControlType.Document, "_WwG") { Name = name, Pattern = new WordText { Whole = new WordRange(text, 0, text.Length) } };
    }
}

internal sealed class Request : BlankAutomationCacheRequest
{
    public TreeScope Scope;

    public override void put_TreeScope(TreeScope scope)
    {
        Scope = scope;
    }
}

internal class Part : BlankAutomationElement, IUIAutomationElementArray
{
    /// <summary>Ends the helper, since an exception would only be taken for a provider's failure.</summary>
    public static readonly Action Forbid = () => Environment.Exit(7);
    private static int lastId;
    private readonly int id = ++lastId;
    private readonly int type;
    private readonly string className;
    public Part[] Children;
    public Part Hidden;
    public string Name, Value;
    public object Pattern;
    public bool Loops;
    public Action AskedForChildren = () => { };

    public Part(int type, string className, params Part[] children)
    {
        this.type = type;
        this.className = className;
        Children = children;
    }

    public override object GetCachedPropertyValue(int property)
    {
        if (property == UiaProperty.RuntimeId) return new[] { 1, id };
        if (property == UiaProperty.ControlType) return type;
        if (property == UiaProperty.ClassName) return className;
        if (property == UiaProperty.Name) return Name;
        if (property == UiaProperty.ValueValue) return Value;
        if (property == UiaProperty.IsValuePatternAvailable) return Value != null;
        return property == UiaProperty.IsEnabled ? (object)true : null;
    }

    public override object GetCachedPropertyValueEx(int property, bool ignoreDefault)
    {
        return GetCachedPropertyValue(property);
    }

    public override object GetCurrentPropertyValue(int property)
    {
        return GetCachedPropertyValue(property);
    }

    public override object GetCurrentPattern(int pattern)
    {
        return Pattern;
    }

    public override IUIAutomationElement BuildUpdatedCache(IUIAutomationCacheRequest request)
    {
        return this;
    }

    public override IUIAutomationElement FindFirstBuildCache(TreeScope scope, IUIAutomationCondition condition, IUIAutomationCacheRequest request)
    {
        return Hidden;
    }

    public override IUIAutomationElementArray FindAllBuildCache(TreeScope scope, IUIAutomationCondition condition, IUIAutomationCacheRequest request)
    {
        AskedForChildren();
        if (((Request)request).Scope == TreeScope.Subtree && (Loops || Children.Any(child => child.Loops))) Forbid();
        return this;
    }

    public override IUIAutomationElementArray GetCachedChildren()
    {
        return this;
    }

    public int get_Length()
    {
        return Children.Length;
    }

    public IUIAutomationElement GetElement(int index)
    {
        return Children[index];
    }
}

/// <summary>After "How to Query a Virtualized Item in Items View". Its one child is the file that was last realised.</summary>
internal sealed class ItemsView : Part, IUIAutomationItemContainerPattern, IUIAutomationScrollPattern
{
    private readonly List<File> files;

    public ItemsView() : base(UiaControlType.List, "UIItemsView")
    {
        files = new[] { "Alpha", "Twin", "Omega", "Twin" }.Select(name => new File(this) { Name = name }).ToList();
        Children = new Part[] { files[0] };
        Name = "Items";
        Pattern = this;
    }

    public IUIAutomationElement FindItemByProperty(IUIAutomationElement startAfter, int property, object name)
    {
        if (property != UiaProperty.Name) throw new ArgumentException("only the name can be searched");
        return files.Skip(files.IndexOf((File)startAfter) + 1).FirstOrDefault(file => name == null || file.Name.Equals((string)name, StringComparison.OrdinalIgnoreCase));
    }

    public override object GetCachedPropertyValue(int property)
    {
        return property == UiaProperty.IsItemContainerPatternAvailable ? true : base.GetCachedPropertyValue(property);
    }

    public override object GetCurrentPropertyValueEx(int property, bool ignoreDefault)
    {
        return property == UiaProperty.ScrollVerticalScrollPercent ? 100.0 * files.IndexOf((File)Children[0]) / (files.Count - 1) : -1.0;
    }

    public void Scroll(ScrollAmount horizontal, ScrollAmount vertical)
    {
        Forbid();
    }

    public void SetScrollPercent(double horizontal, double vertical)
    {
        files[(int)(vertical * (files.Count - 1) / 100)].Realize();
    }

    private sealed class File : Part, IUIAutomationVirtualizedItemPattern
    {
        private readonly ItemsView view;

        public File(ItemsView view) : base(UiaControlType.ListItem, "UIItem")
        {
            this.view = view;
            Pattern = this;
        }

        public void Realize()
        {
            view.Children = new Part[] { this };
        }

        public override IUIAutomationElement BuildUpdatedCache(IUIAutomationCacheRequest request)
        {
            if (view.Children[0] != this) Marshal.ThrowExceptionForHR(UiaError.ElementNotAvailable);
            return this;
        }
    }
}

/// <summary>It gives 65,000 characters at most, as Word was seen to, and has 80 to a line.</summary>
internal sealed class WordRange : BlankAutomationTextRange
{
    private readonly string text;
    private readonly int[] ends;

    public WordRange(string text, int start, int end)
    {
        this.text = text;
        ends = new[] { start, end };
    }

    public override IUIAutomationTextRange Clone()
    {
        return new WordRange(text, ends[0], ends[1]);
    }

    public override string GetText(int maxLength)
    {
        return text.Substring(ends[0], new[] { ends[1] - ends[0], 65000, maxLength < 0 ? int.MaxValue : maxLength }.Min());
    }

    public override int CompareEndpoints(int endpoint, IUIAutomationTextRange range, int otherEndpoint)
    {
        return ends[endpoint] - ((WordRange)range).ends[otherEndpoint];
    }

    public override void MoveEndpointByRange(int endpoint, IUIAutomationTextRange range, int otherEndpoint)
    {
        Put(endpoint, ((WordRange)range).ends[otherEndpoint]);
    }

    public override int MoveEndpointByUnit(int endpoint, int unit, int count)
    {
        int moved = 0;
        for (; moved < count && ends[endpoint] < text.Length; moved++)
        {
            int paragraphEnd = text.IndexOf('\r', ends[endpoint]) + 1;
            if (paragraphEnd == 0) paragraphEnd = text.Length;
            Put(endpoint, unit == 4 ? paragraphEnd : Math.Min(paragraphEnd, ends[endpoint] + (unit == 3 ? 80 : 1)));
        }
        return moved;
    }

    private void Put(int endpoint, int offset)
    {
        ends[endpoint] = offset;
        if (ends[0] > ends[1]) ends[1 - endpoint] = offset;
    }
}

internal sealed class WordText : BlankAutomationTextPattern
{
    public WordRange Whole;

    public override IUIAutomationTextRange get_DocumentRange()
    {
        return Whole.Clone();
    }
}
