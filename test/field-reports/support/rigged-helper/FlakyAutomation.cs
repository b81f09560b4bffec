using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using DshComputer.Interop;

/// <summary>Gives every window one tree, in which nothing has a rectangle and the group "Billing" fails at first. In "Extras", two children fail properties.</summary>
internal sealed class FlakyAutomation : BlankAutomation2
{
    private readonly FlakyElement root;

    public FlakyAutomation(int failures)
    {
        root = new FlakyElement(UiaControlType.Window, "Window", 0, Group("Billing", failures, "Pay"), Group("Shipping", 0, "Send"), Extras());
    }

    public override IUIAutomationCacheRequest CreateCacheRequest()
    {
        return new PropertyRequest();
    }

    public override IUIAutomationElement ElementFromHandleBuildCache(IntPtr hwnd, IUIAutomationCacheRequest request)
    {
        return root;
    }

    private static FlakyElement Extras()
    {
        const int GroupType = 50026;
        Func<string, FlakyElement> button = name => new FlakyElement(UiaControlType.Button, name, 0);
        FlakyElement moody = button("Gift wrap"), gone = button("Placeholder");
        moody.FailingProperty = UiaProperty.HelpText;
        gone.FailingProperty = UiaProperty.Name;
        return new FlakyElement(GroupType, "Extras", 0, button("Insure"), moody, gone, button("Track"));
    }

    private static FlakyElement Group(string name, int failures, string button)
    {
        const int GroupType = 50026;
        return new FlakyElement(GroupType, name, failures, new FlakyElement(UiaControlType.Button, button, 0));
    }
}

internal sealed class PropertyRequest : BlankAutomationCacheRequest
{
    public readonly HashSet<int> Properties = new HashSet<int>();

    public override void AddProperty(int propertyId)
    {
        Properties.Add(propertyId);
    }
}

internal sealed class FlakyElement : BlankAutomationElement, IUIAutomationElementArray
{
    private const int E_FAIL = unchecked((int)0x80004005);
    private const int UIA_E_ELEMENTNOTAVAILABLE = unchecked((int)0x80040201);
    private readonly int type;
    private readonly string name;
    private readonly FlakyElement[] children;
    private int failures;

    public FlakyElement(int type, string name, int failures, params FlakyElement[] children)
    {
        this.type = type;
        this.name = name;
        this.failures = failures;
        this.children = children;
    }

    /// <summary>A request for this property fails, whatever else it asks of whichever other elements.</summary>
    public int FailingProperty { get; set; }

    public override IUIAutomationElement BuildUpdatedCache(IUIAutomationCacheRequest request)
    {
        if (((PropertyRequest)request).Properties.Contains(FailingProperty)) Marshal.ThrowExceptionForHR(UIA_E_ELEMENTNOTAVAILABLE);
        return this;
    }

    public override object GetCachedPropertyValue(int propertyId)
    {
        if (propertyId == UiaProperty.ControlType) return type;
        if (propertyId == UiaProperty.Name) return name;
        if (propertyId == UiaProperty.IsEnabled) return true;
        return propertyId == UiaProperty.BoundingRectangle ? new double[4] : null;
    }

    public override object GetCachedPropertyValueEx(int propertyId, bool ignoreDefault)
    {
        return GetCachedPropertyValue(propertyId);
    }

    public override IUIAutomationElementArray FindAllBuildCache(TreeScope scope, IUIAutomationCondition condition, IUIAutomationCacheRequest request)
    {
        if (failures-- > 0) Marshal.ThrowExceptionForHR(E_FAIL);
        foreach (FlakyElement child in children) child.BuildUpdatedCache(request);
        return this;
    }

    public int get_Length()
    {
        return children.Length;
    }

    public IUIAutomationElement GetElement(int index)
    {
        return children[index];
    }
}
